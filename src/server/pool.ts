import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { builtFile } from '../built.ts';
import { errorMessage, Failure } from '../errors.ts';
import type { LinkOffer, SessionTask, WorkerSetup } from '../link/messages.ts';

/** `pool` shares a few threads among all sessions; `thread-per-session` gives each live session its own. */
export type Model = 'pool' | 'thread-per-session';

export interface PoolOptions {
  readonly model: Model;
  readonly workers: number;
  readonly maxSessions: number;
  readonly setup: WorkerSetup;
  readonly log: Logger;
  readonly onWorker: (offer: LinkOffer) => void;
}

/** Starting a thread costs far more than a game, so a finished one waits for the next player. */
const IDLE_THREAD_MS = 60_000;
const CHECK_MS = 500;
const MAX_BACKOFF_MS = 30_000;

/** Piscina, set up for tasks that last as long as a connection, and watched over. */
export class WorkerPool {
  readonly #options: PoolOptions;
  /** Pools that were replaced, and live on until their last session ends. */
  readonly #retired = new Set<Piscina>();
  #piscina: Piscina;
  #watch: NodeJS.Timeout | undefined;

  static async start(options: PoolOptions): Promise<WorkerPool> {
    try {
      return new WorkerPool(options, await boot(options));
    } catch (error) {
      throw new Failure(`The worker threads cannot start: ${errorMessage(error)}`);
    }
  }

  private constructor(options: PoolOptions, piscina: Piscina) {
    this.#options = options;
    this.#piscina = piscina;
    this.#supervise(CHECK_MS);
  }

  /** Settles when the session ends, and rejects if its worker dies. */
  run(task: SessionTask): Promise<void> {
    if (this.#piscina.threads.length === 0) return Promise.reject(new Error('no worker is running'));
    // No AbortSignal: it would make the task exclusive, and aborting would kill the thread.
    return this.#piscina.run(task, { transferList: task.socket ? [task.socket as never] : [] });
  }

  async destroy(): Promise<void> {
    clearTimeout(this.#watch);
    this.#watch = undefined;
    await Promise.all([this.#piscina, ...this.#retired].map((piscina) => piscina.destroy()));
  }

  #supervise(delayMs: number): void {
    this.#watch = setTimeout(async () => {
      const healthy = this.#isSound() || (await this.#rebuild());
      if (this.#watch) this.#supervise(healthy ? CHECK_MS : Math.min(delayMs * 2, MAX_BACKOFF_MS));
    }, delayMs).unref();
  }

  /** Piscina replaces a dead worker, but gives up for good once a replacement fails to boot. */
  #isSound(): boolean {
    const piscina = this.#piscina;
    // Admission leaves a place for every task, so one that has no thread coming is stuck. Retiring rejects it.
    if (piscina.queueSize > 0) this.#retire(piscina);
    return !this.#retired.has(piscina) && piscina.threads.length >= piscina.minThreads;
  }

  async #rebuild(): Promise<boolean> {
    const old = this.#piscina;
    try {
      this.#piscina = await boot(this.#options);
    } catch (error) {
      this.#options.log.error({ cause: errorMessage(error) }, 'workers cannot start');
      return false;
    }
    this.#options.log.warn('worker pool rebuilt');
    this.#retire(old);
    return true;
  }

  #retire(piscina: Piscina): void {
    if (this.#retired.has(piscina)) return;
    this.#retired.add(piscina);
    void piscina.close({ force: true }).then(() => this.#retired.delete(piscina));
  }
}

/** Settles when every starting thread has offered its link. */
function boot({ model, workers, maxSessions, setup, log, onWorker }: PoolOptions): Promise<Piscina> {
  const shared = model === 'pool';
  const piscina = new Piscina({
    filename: builtFile('session-worker.js'),
    workerData: setup,
    minThreads: shared ? workers : 1,
    maxThreads: workers,
    concurrentTasksPerWorker: shared ? maxSessions : 1,
    maxQueue: maxSessions,
    idleTimeout: IDLE_THREAD_MS,
    closeTimeout: 2 ** 31 - 1,
    // By default an idle worker blocks in Atomics.wait, which would freeze its timers and its link.
    atomics: 'disabled',
    recordTiming: false,
  });
  let starting = piscina.minThreads;
  return new Promise((resolve, reject) => {
    piscina.on('message', (offer: LinkOffer) => {
      onWorker(offer);
      if (--starting === 0) resolve(piscina);
    });
    // Without a listener, an idle worker's error would end the process.
    piscina.on('error', (error: unknown) => log.error({ cause: errorMessage(error) }, 'worker failed'));
    piscina.on('workerDestroy', () => {
      if (starting <= 0) return;
      starting = -1;
      reject(new Error('a thread died while it was loading'));
      // Later, so that the replacement which Piscina is about to start goes too.
      queueMicrotask(() => void piscina.destroy());
    });
  });
}
