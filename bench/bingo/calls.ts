import { setTimeout as sleep } from 'node:timers/promises';
import type { JsonPlayer } from '../json-player.ts';
import { Latencies } from '../statistics.ts';

export const BALL_EVERY_MS = 250;

/** A stretch of balls, each timed from the host's request to its arrival at every listener. */
export class Calls {
  readonly latencies = new Latencies();
  readonly #listeners: number;
  /** By the ball's place among the game's calls. */
  readonly #calledAt = new Map<number, number>();
  #onArrival: (() => void) | undefined;

  constructor(listeners: readonly Pick<JsonPlayer, 'onBall'>[]) {
    this.#listeners = listeners.length;
    for (const listener of listeners) {
      // A ball that comes twice must not make up for one that never does.
      let latest = 0;
      listener.onBall = (count) => {
        const calledAt = this.#calledAt.get(count);
        if (calledAt === undefined || count <= latest) return;
        latest = count;
        this.latencies.recordSince(calledAt);
        this.#onArrival?.();
      };
    }
  }

  /** One for each ball and listener. */
  get missed(): number {
    return this.#calledAt.size * this.#listeners - this.latencies.count;
  }

  /** Calls balls `first` onwards at a fixed pace, however slowly they arrive, then waits for the stragglers. */
  async run(call: () => Promise<unknown>, first: number, balls: number, timeoutMs: number): Promise<void> {
    const start = performance.now();
    const replies: Promise<unknown>[] = [];
    for (let ball = 0; ball < balls; ball++) {
      await sleep(Math.max(0, start + ball * BALL_EVERY_MS - performance.now()));
      this.#calledAt.set(first + ball, performance.now());
      replies.push(call());
    }
    await Promise.all(replies);
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, timeoutMs);
      this.#onArrival = (): void => {
        if (this.missed > 0) return;
        clearTimeout(timer);
        resolve();
      };
      this.#onArrival();
    });
  }
}
