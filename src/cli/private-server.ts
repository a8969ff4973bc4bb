import { type ChildProcess, spawn } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { builtFile } from '../built.ts';
import { errorMessage, Failure } from '../errors.ts';
import type { Address } from '../terminal/address.ts';
import { isListening } from '../terminal/tcp-transport.ts';
import { writePrivately } from '../terminal/write-privately.ts';

const HOST = '127.0.0.1';

/** The folder is locked for a moment while another `play` starts or stops its server. */
const ATTEMPTS = 5;
const PAUSE_MS = 300;

/** The server of a player who has no other. It is a child process, shared with any other `play` of this user. */
export class PrivateServer {
  readonly #dataDir: string;
  readonly #addressFile: string;
  #own: { readonly child: ChildProcess; readonly exited: Promise<unknown> } | undefined;
  #locating: Promise<Address> | undefined;
  #stopped = false;

  constructor(dataDir: string) {
    this.#dataDir = dataDir;
    this.#addressFile = join(dataDir, 'address.json');
  }

  /** Finds the server, and starts it if it is not running. */
  locate(): Promise<Address> {
    this.#locating ??= this.#findOrStart().finally(() => {
      this.#locating = undefined;
    });
    return this.#locating;
  }

  /** Stops the server if this process started it. */
  async stop(): Promise<void> {
    this.#stopped = true;
    if (!this.#own?.child.connected) return;
    const { child, exited } = this.#own;
    if (this.#noted()?.pid === child.pid) rmSync(this.#addressFile, { force: true });
    child.disconnect();
    await exited;
  }

  async #findOrStart(): Promise<Address> {
    let cause = 'It was stopped.';
    for (let attempt = 0; attempt < ATTEMPTS && !this.#stopped; attempt++) {
      // Even the first attempt waits a turn, so that the first screen is drawn before a server competes for the CPU.
      await delay(attempt === 0 ? 0 : PAUSE_MS);
      const noted = this.#noted();
      if (noted && (await isListening({ host: HOST, port: noted.port }))) return { host: HOST, port: noted.port };
      try {
        if (!this.#stopped) return { host: HOST, port: await this.#start() };
      } catch (error) {
        cause = errorMessage(error);
      }
    }
    throw new Failure(`The private server did not start. ${cause}`);
  }

  /** What the file says, if that process is alive: a dead server's port may be a stranger's by now. */
  #noted(): { pid: number; port: number } | undefined {
    try {
      const { pid, port } = JSON.parse(readFileSync(this.#addressFile, 'utf8'));
      return port > 0 && port < 65_536 && process.kill(pid, 0) ? { pid, port } : undefined;
    } catch {
      return undefined;
    }
  }

  async #start(): Promise<number> {
    if (this.#own?.child.connected) this.#own.child.disconnect();
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('HANGMAN_'));
    const args = [builtFile('hangman.js'), 'serve', '--port', '0', '--workers', '1', '--data-dir', this.#dataDir];
    const child = spawn(process.execPath, args, {
      env: { ...Object.fromEntries(inherited), HANGMAN_HTTP_PORT: '0' },
      // It stops when the IPC channel closes, however we end. Ctrl-C must not reach it before the run is saved.
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      detached: true,
      windowsHide: true,
    });
    this.#own = { child, exited: new Promise((resolve) => child.once('exit', resolve).on('error', resolve)) };
    const complaint = text(child.stderr as Readable);
    const port = await listeningPort(child.stdout as Readable);
    if (port === undefined) throw new Failure((await complaint).trim().split('\n')[0]);
    writePrivately(this.#addressFile, { pid: child.pid, port });
    return port;
  }
}

/** Undefined if the log ends first. It goes on reading, so that the server's pipe never fills. */
function listeningPort(log: Readable): Promise<number | undefined> {
  return new Promise((resolve) => {
    createInterface({ input: log })
      .on('line', (line) => {
        if (line.includes('"msg":"listening"')) resolve(JSON.parse(line).port);
      })
      .on('close', () => resolve(undefined));
  });
}
