import type { WorkerReport } from '../link/messages.ts';

/** A worker that takes longer is shown as it last was. */
const PATIENCE_MS = 1000;

const BLANK: WorkerReport = { sessions: 0, classic: 0, guesses: 0, busyMs: 0, sample: [] };

export interface Counted extends WorkerReport {
  readonly thread: number;
  readonly responsive: boolean;
}

interface Respondent {
  readonly ask: (round: number, sample: number) => void;
  readonly waiting: Map<number, () => void>;
  latest: WorkerReport;
}

/** Asks the workers what they are doing. Only they know: a socket that has been transferred never passes here again. */
export class Census {
  readonly #workers = new Map<number, Respondent>();
  #round = 0;
  #guessesOfEnded = 0;

  /** Since the start, as of the latest reports. */
  get guesses(): number {
    return [...this.#workers.values()].reduce((sum, { latest }) => sum + latest.guesses, this.#guessesOfEnded);
  }

  add(thread: number, ask: Respondent['ask']): void {
    this.#workers.set(thread, { ask, waiting: new Map(), latest: BLANK });
  }

  remove(thread: number): void {
    this.#guessesOfEnded += this.#workers.get(thread)?.latest.guesses ?? 0;
    this.#workers.delete(thread);
  }

  heard(thread: number, round: number, report: WorkerReport): void {
    const worker = this.#workers.get(thread);
    if (!worker) return;
    worker.latest = report;
    worker.waiting.get(round)?.();
  }

  /** With up to `sample` sessions of each worker. */
  async take(sample = 0): Promise<Counted[]> {
    const round = ++this.#round;
    const count = ([thread, worker]: [number, Respondent]): Promise<Counted> =>
      new Promise((resolve) => {
        const settle = (responsive = true): void => {
          clearTimeout(timer);
          worker.waiting.delete(round);
          resolve({ ...worker.latest, thread, responsive });
        };
        const timer = setTimeout(settle, PATIENCE_MS, false).unref();
        worker.waiting.set(round, settle);
        worker.ask(round, sample);
      });
    const counted = await Promise.all([...this.#workers].map(count));
    return counted.filter(({ thread }) => this.#workers.has(thread)).sort((a, b) => a.thread - b.thread);
  }
}
