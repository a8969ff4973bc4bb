import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtFile } from '../src/built.ts';
import { Failure } from '../src/errors.ts';
import type { Address } from '../src/terminal/address.ts';
import { askProbe, type Memory, PROBE_FLAGS, type Usage } from './probe.ts';

export interface Server {
  readonly address: Address;
  readonly httpPort: number;
  /** The hand-off that the server chose. */
  readonly handoff: string;
  usage(): Promise<Usage>;
  /** This stops every thread for a full garbage collection, so it must not be asked while anything is timed. */
  memory(): Promise<Memory>;
}

interface Listening {
  readonly port: number;
  readonly httpPort: number;
  readonly handoff: string;
}

const START_TIMEOUT_MS = 30_000;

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
    const { port, httpPort, handoff } = await orEnded(whenListening(child)).finally(() => clearTimeout(tooSlow));
    return await work({
      address: { host: '127.0.0.1', port },
      httpPort,
      handoff,
      usage: () => orEnded(askProbe(child, 'usage')),
      memory: () => orEnded(askProbe(child, 'memory')),
    });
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
  return spawn(process.execPath, [...PROBE_FLAGS, builtFile('hangman.js'), 'serve', '--port', '0', ...args], {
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
