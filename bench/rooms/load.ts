import { setTimeout as sleep } from 'node:timers/promises';
import type { Crowd } from '../crowd.ts';
import { Latencies } from '../statistics.ts';

/** Rooms that are full, and ready to play. */
export interface OpenRooms {
  play(play: Play): Promise<void>;
  close(): Promise<void>;
}

export type RoomLoad = (crowd: Crowd, players: number) => Promise<OpenRooms>;

/** A stretch of play at a fixed pace, and its timings. */
export class Play {
  /** From sending a move to its reply. */
  readonly replies = new Latencies();
  /** From sending a move until all the others have an event that includes it. */
  readonly updates = new Latencies();
  readonly #start = performance.now();
  readonly #lengthMs: number;

  constructor(seconds: number) {
    this.#lengthMs = seconds * 1000;
  }

  /** Never less than was asked for; more if moves fell behind. */
  get seconds(): number {
    return Math.max(this.#lengthMs, performance.now() - this.#start) / 1000;
  }

  /** Moves once a period, `share` of the way into it. A late move does not put off the ones after it. */
  async repeat(periodMs: number, share: number, move: () => Promise<void>): Promise<void> {
    for (let dueMs = share * periodMs; dueMs < this.#lengthMs; dueMs += periodMs) {
      const waitMs = this.#start + dueMs - performance.now();
      if (waitMs > 0) await sleep(waitMs);
      await move();
    }
  }
}
