import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtFile } from '../src/built.ts';
import { Failure } from '../src/errors.ts';
import type { Address } from '../src/terminal/address.ts';

/** For the whole process, with all its threads. */
export interface Usage {
  readonly cpuMicroseconds: number;
  readonly residentBytes: number;
}

export interface Server {
  readonly address: Address;
  /** The hand-off that the server chose. */
  readonly handoff: string;
  usage(): Promise<Usage>;
}

interface Listening {
  readonly port: number;
  readonly handoff: string;
}

const START_TIMEOUT_MS = 30_000;

// Preloaded into the server, which can measure itself on any platform. It also ends the server if we are killed.
const PROBE = `
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) {
    process.on('message', () => {
      const { user, system } = process.cpuUsage();
      process.send({ cpuMicroseconds: user + system, residentBytes: process.memoryUsage.rss() });
    });
    process.on('disconnect', () => process.exit(1));
    process.channel.unref();
  }`;

/** Runs `work` against a fresh `hangman serve` in its own process, which is ended whatever happens. */
export async function withServer<T>(args: readonly string[], work: (server: Server) => Promise<T>): Promise<T> {
  const dataDir = mkdtempSync(join(tmpdir(), 'hangman-bench-'));
  const child = launch(args, dataDir);
  const ended = whenEnded(child);
  const orEnded = <R>(answer: Promise<R>): Promise<R> =>
    Promise.race([answer, ended.then((why) => Promise.reject(why))]);

  // Nothing that this server holds is worth a graceful stop.
  const kill = (): boolean => child.kill('SIGKILL');
  const removeData = (): void => rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
  process.once('exit', kill).once('exit', removeData);
  const tooSlow = setTimeout(kill, START_TIMEOUT_MS);
  try {
    const { port, handoff } = await orEnded(whenListening(child)).finally(() => clearTimeout(tooSlow));
    return await work({ address: { host: '127.0.0.1', port }, handoff, usage: () => orEnded(askUsage(child)) });
  } finally {
    kill();
    await ended;
    removeData();
    process.off('exit', kill).off('exit', removeData);
  }
}

function launch(args: readonly string[], dataDir: string): ChildProcess {
  // The user's settings could change the result, or collide with a server that they are running.
  const inherited = Object.entries(process.env).filter(([name]) => !/^HANGMAN_/i.test(name));
  const probe = `data:text/javascript,${encodeURIComponent(PROBE)}`;
  return spawn(process.execPath, ['--import', probe, builtFile('hangman.js'), 'serve', '--port', '0', ...args], {
    env: { ...Object.fromEntries(inherited), HANGMAN_HTTP_PORT: '0', HANGMAN_DATA_DIR: dataDir },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
}

/** Resolves, with what to tell the user if the end was not our doing. */
function whenEnded(child: ChildProcess): Promise<Failure> {
  let lastWords = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    lastWords = (lastWords + text).slice(-400);
  });
  return new Promise((resolve) => {
    child.on('error', (error) => resolve(new Failure(`Cannot start a server: ${error.message}`)));
    child.on('close', (code, signal) => {
      const how = signal ? `was ended by ${signal}` : `stopped with code ${code}: ${lastWords.trim()}`;
      resolve(new Failure(`The server under test ${how}`));
    });
  });
}

function whenListening({ stdout }: ChildProcess): Promise<Listening> {
  return new Promise((resolve) => {
    let log = '';
    const search = (chunk: Buffer): void => {
      log += chunk;
      const line = /^.*"msg":"listening".*\n/m.exec(log);
      if (!line) return;
      // The stream keeps flowing: the server pays for its logs, and we do not decode them.
      stdout?.off('data', search).resume();
      resolve(JSON.parse(line[0]) as Listening);
    };
    stdout?.on('data', search);
  });
}

function askUsage(child: ChildProcess): Promise<Usage> {
  return new Promise((resolve) => {
    child.once('message', (usage) => resolve(usage as Usage));
    // If the server has gone, `whenEnded` says why.
    child.send('usage', () => {});
  });
}
