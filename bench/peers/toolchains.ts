import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { builtFile } from '../../src/built.ts';
import { errorCode, errorMessage, UsageError } from '../../src/errors.ts';

const run = promisify(execFile);

/** What was built, or why nothing was. */
export type Built<T> = (T & { readonly version: string }) | { readonly missing: string };

function whyNot(program: string, error: unknown): string {
  if (errorCode(error) === 'ENOENT') return `${program} was not found`;
  // The first line of the message is the command; the program's own words follow.
  const [command, ...said] = errorMessage(error).trim().split('\n');
  return `${program} failed (${said.find((line) => /error/i.test(line)) ?? said[0] ?? command})`;
}

/** A toolchain that the user named must work. One that we only looked for may be absent. */
function unusable(option: string, named: string | undefined, why: string, advice: string): { missing: string } {
  if (named) throw new UsageError(`Cannot use ${option}: ${why}.`);
  return { missing: `${why}. ${advice}` };
}

export async function buildC(folder: string, named?: string): Promise<Built<{ floor: string; load: string }>> {
  if (process.platform !== 'linux') return { missing: 'they use epoll, which only Linux has.' };
  const cc = named ?? (process.env.CC || 'cc');
  const compile = async (name: string): Promise<string> => {
    await run(cc, ['-O2', '-o', join(folder, name), builtFile(`peers/${name}.c`), '-lm']);
    return join(folder, name);
  };
  try {
    const [version = cc] = (await run(cc, ['--version'])).stdout.split('\n');
    return { version, floor: await compile('floor'), load: await compile('load') };
  } catch (error) {
    return unusable('--cc', named, whyNot(cc, error), 'Install a C compiler, or name one with --cc.');
  }
}

export async function buildJava(folder: string, named?: string): Promise<Built<{ java: string; major: number }>> {
  const home = named ?? process.env.JAVA_HOME;
  const inHome = home ? ['java', 'java.exe'].map((name) => join(home, 'bin', name)).find(existsSync) : undefined;
  const java = inHome ?? named ?? 'java';
  try {
    const { stdout } = await run(java, ['--version']);
    const [version = '', major] = /^\S+ (\d+)\S*/m.exec(stdout) ?? [];
    // A javac on the PATH may belong to another JDK, so we ask this one for its own.
    await run(java, ['-m', 'jdk.compiler/com.sun.tools.javac.Main', '-d', folder, builtFile('peers/Homework.java')]);
    return { version, java, major: Number(major) };
  } catch (error) {
    return unusable('--java', named, whyNot(java, error), 'Install a JDK, 21 or later, or name one with --java.');
  }
}
