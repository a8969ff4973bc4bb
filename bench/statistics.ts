import { createHistogram } from 'node:perf_hooks';
import { printable } from '../src/client/printable.ts';
import { errorMessage } from '../src/errors.ts';

/** Durations in a histogram, which stays the same size however long the run is. */
export class Latencies {
  readonly #microseconds = createHistogram();

  get count(): number {
    return this.#microseconds.count;
  }

  /** Records the time since `start`, a reading of `performance.now()`. */
  recordSince(start: number): void {
    this.record(performance.now() - start);
  }

  record(ms: number): void {
    this.#microseconds.record(Math.max(1, Math.round(ms * 1000)));
  }

  percentileMs(percent: number): number | null {
    return this.count > 0 ? this.#microseconds.percentile(percent) / 1000 : null;
  }
}

/** Counts errors, and keeps the first as an example. */
export class ErrorTally {
  count = 0;
  first: string | undefined;

  add(error: unknown): void {
    this.count++;
    this.first ??= printable(errorMessage(error));
  }
}

/** To two decimal places, or null if there is nothing to divide by. */
export function ratio(amount: number, per: number): number | null {
  return per > 0 ? Math.round((amount / per) * 100) / 100 : null;
}
