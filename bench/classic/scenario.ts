import { Failure } from '../../src/errors.ts';
import { type Address, formatAddress } from '../../src/terminal/address.ts';
import type { Progress } from '../progress.ts';
import type { Model, Report, Settings } from '../scenario.ts';
import { type Server, withServer } from '../server.ts';
import { ErrorTally, ratio } from '../statistics.ts';
import type { Column, Row } from '../table.ts';
import { measureIdle } from './idle.ts';
import { playGames } from './load.ts';
import { Session } from './session.ts';

const CLIENTS = [1, 10, 50, 1000];
const MODELS: readonly Model[] = ['pool', 'thread-per-session'];
const THREAD_CAP = 64;
const SESSION_CAP = 10_000;
const WARM_UP_SHARE = 0.25;

const COLUMNS: readonly Column[] = [
  { key: 'server', title: ['', 'server'] },
  { key: 'clients', title: ['', 'clients'], digits: 0 },
  { key: 'guessesPerSecond', title: ['guesses', '/s'], digits: 0 },
  { key: 'gamesPerSecond', title: ['games', '/s'], digits: 0 },
  { key: 'guessP50Ms', title: ['guess', 'p50 ms'], digits: 2 },
  { key: 'guessP99Ms', title: ['guess', 'p99 ms'], digits: 2 },
  { key: 'firstBoardP99Ms', title: ['1st board', 'p99 ms'], digits: 1 },
  { key: 'errors', title: ['', 'errors'], digits: 0 },
  { key: 'cpuMicrosecondsPerGuess', title: ['CPU µs', '/guess'], digits: 0 },
  { key: 'kibPerIdleSession', title: ['KiB/idle', 'session'], digits: 1 },
];

/** A server under test. We can ask only our own for its usage. */
interface Subject {
  readonly name: string;
  readonly address: Address;
  readonly own?: Server;
  readonly kibPerIdleSession: number | null;
}

/** Real classic games at several client counts, against each thread model or against `--target`. */
export function classic(settings: Settings, progress: Progress): Promise<Report> {
  return new Comparison(settings, progress).run();
}

class Comparison {
  readonly #settings: Settings;
  readonly #progress: Progress;
  readonly #clients: readonly number[];
  readonly #rows: Row[] = [];
  readonly #notes: string[] = [];
  #errors = 0;

  constructor(settings: Settings, progress: Progress) {
    this.#settings = settings;
    this.#progress = progress;
    this.#clients = settings.clients ?? CLIENTS;
  }

  async run(): Promise<Report> {
    const { target, model } = this.#settings;
    const models = model ? [model] : MODELS;
    this.#progress.plan(target ? this.#clients.length : models.length * (this.#clients.length + 1));
    if (target) await this.#measureTarget(target);
    else for (const each of models) await this.#measureModel(each);
    return { columns: COLUMNS, rows: this.#rows, notes: this.#notes, errors: this.#errors };
  }

  async #measureTarget(address: Address): Promise<void> {
    // A server that cannot be reached deserves one line, not a table of errors.
    const session = new Session(address, this.#settings.timeoutMs);
    try {
      await session.reply();
    } catch (error) {
      if (error instanceof Failure) throw error;
    } finally {
      session.close();
    }
    const subject = { name: formatAddress(address), address, kibPerIdleSession: null };
    for (const clients of this.#clients) await this.#measureRow(subject, clients);
  }

  async #measureModel(model: Model): Promise<void> {
    const { handoff, workers, idleSessions } = this.#settings;
    const cap = model === 'pool' ? SESSION_CAP : (workers ?? THREAD_CAP);
    const args = ['--model', model, '--handoff', handoff];
    if (workers) args.push('--workers', String(workers));
    // A client's next socket can arrive before its last one has been counted out.
    const peak = Math.max(...this.#clients) * 2;
    if (model === 'pool' && peak > SESSION_CAP) args.push('--max-sessions', String(peak));

    this.#progress.step(`${model}: starting`, 2);
    await withServer(args, async (own) => {
      this.#notes.push(`${model}: ${own.handoff} hand-off, logs on.`);
      const kibPerIdleSession = await this.#measureMemory(model, own, Math.min(idleSessions, cap));
      const subject = { name: model, address: own.address, own, kibPerIdleSession };
      for (const clients of this.#clients) {
        if (clients <= cap) await this.#measureRow(subject, clients);
        else this.#skipRow(model, clients, `above its cap of ${cap} sessions`);
      }
    });
  }

  async #measureMemory(name: string, server: Server, clients: number): Promise<number | null> {
    if (clients === 0) return null;
    const errors = new ErrorTally();
    const kib = await measureIdle(server, {
      address: server.address,
      clients,
      errors,
      timeoutMs: this.#settings.timeoutMs,
    });
    this.#notes.push(`${name}: memory measured over ${clients} idle sessions.`);
    this.#noteErrors(`${name}, idle sessions`, errors);
    return kib;
  }

  async #measureRow({ name, address, own, kibPerIdleSession }: Subject, clients: number): Promise<void> {
    const { seconds, timeoutMs } = this.#settings;
    const label = `${name}, ${clients} ${clients === 1 ? 'client' : 'clients'}`;
    this.#progress.step(label, seconds * (1 + WARM_UP_SHARE));

    const load = { address, clients, timeoutMs, errors: new ErrorTally() };
    await playGames(load, seconds * WARM_UP_SHARE);
    const before = await own?.usage();
    const played = await playGames(load, seconds);
    const after = await own?.usage();

    this.#noteErrors(label, load.errors);
    this.#rows.push({
      server: name,
      clients,
      guessesPerSecond: ratio(played.guesses.count, played.seconds),
      gamesPerSecond: ratio(played.games, played.seconds),
      guessP50Ms: played.guesses.percentileMs(50),
      guessP99Ms: played.guesses.percentileMs(99),
      firstBoardP99Ms: played.firstBoards.percentileMs(99),
      errors: load.errors.count,
      cpuMicrosecondsPerGuess:
        before && after ? ratio(after.cpuMicroseconds - before.cpuMicroseconds, played.guesses.count) : null,
      kibPerIdleSession,
    });
  }

  #skipRow(name: string, clients: number, skipped: string): void {
    this.#progress.step(`${name}, ${clients} clients: ${skipped}`, 1);
    this.#rows.push({ server: name, clients, skipped });
  }

  #noteErrors(label: string, { count, first }: ErrorTally): void {
    this.#errors += count;
    if (count > 0) this.#notes.push(`${label}, first error of ${count}: ${first}`);
  }
}
