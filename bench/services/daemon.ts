import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Failure } from '../../src/errors.ts';

export interface Daemon {
  readonly child: ChildProcess;
  stop(): Promise<void>;
}

/** Starts a server program, and waits until its output says that it is ready. `killSignal` ends it, with this process at the latest. */
export async function startDaemon(
  program: string,
  args: readonly string[],
  ready: RegExp,
  options: SpawnOptions = {},
): Promise<Daemon> {
  const child = spawn(program, args, {
    ...options,
    env: { ...process.env, LC_ALL: 'C' },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const kill = (): boolean => child.kill(options.killSignal ?? 'SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'exit').finally(() => process.off('exit', kill));
  let output = '';
  await new Promise<void>((resolve, reject) => {
    const read = (text: Buffer): void => {
      output = (output + text).slice(-4000);
      if (ready.test(output)) resolve();
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    exited.then(() => reject(new Failure(`${program} did not start: ${output}`)), reject);
  });
  return {
    child,
    async stop() {
      kill();
      await exited;
    },
  };
}
