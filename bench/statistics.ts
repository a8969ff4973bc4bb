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

  add(error: unknown, times = 1): void {
    this.count += times;
    this.first ??= printable(errorMessage(error));
  }
}

/** To two decimal places, or null if there is nothing to divide by. */
export function ratio(amount: number, per: number): number | null {
  return per > 0 ? Math.round((amount / per) * 100) / 100 : null;
}

export interface Spread {
  readonly median: number;
  readonly min: number;
  readonly max: number;
}

/** Of the values that were measured, if any was. */
export function spread(values: readonly (number | null)[]): Spread | undefined {
  const sorted = values.filter((value) => value !== null).sort((a, b) => a - b);
  if (sorted.length === 0) return undefined;
  const at = (index: number): number => sorted[index] ?? Number.NaN;
  const middle = (sorted.length - 1) / 2;
  return { median: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2, min: at(0), max: at(sorted.length - 1) };
}
