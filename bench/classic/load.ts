import { setTimeout as sleep } from 'node:timers/promises';
import type { Address } from '../../src/terminal/address.ts';
import { COMMONEST_FIRST } from '../letters.ts';
import { type ErrorTally, Latencies } from '../statistics.ts';
import { Referee } from './referee.ts';
import { Session } from './session.ts';

const PAUSE_AFTER_ERROR_MS = 50;

export interface Load {
  readonly address: Address;
  readonly clients: number;
  readonly timeoutMs: number;
  readonly errors: ErrorTally;
}

export interface Played {
  readonly guesses: Latencies;
  readonly firstBoards: Latencies;
  readonly games: number;
  readonly seconds: number;
}

/**
 * A closed loop: each client has one guess in flight, and opens a new socket for each game.
 * Replies that are due at the deadline are still awaited, so a client that was starved shows in the figures.
 */
export async function playGames({ address, clients, timeoutMs, errors }: Load, seconds: number): Promise<Played> {
  const guesses = new Latencies();
  const firstBoards = new Latencies();
  const start = performance.now();
  const deadline = start + seconds * 1000;
  let games = 0;

  async function playGame(): Promise<void> {
    const opened = performance.now();
    const session = new Session(address, timeoutMs);
    try {
      const referee = new Referee(await session.reply());
      firstBoards.recordSince(opened);
      for (const letter of COMMONEST_FIRST) {
        const sent = performance.now();
        if (sent >= deadline) return;
        const status = referee.check(letter, await session.guess(letter));
        guesses.recordSince(sent);
        if (status === 'over') {
          games++;
          return;
        }
      }
    } finally {
      session.close();
    }
  }

  async function client(): Promise<void> {
    while (performance.now() < deadline) {
      try {
        await playGame();
      } catch (error) {
        errors.add(error);
        await sleep(PAUSE_AFTER_ERROR_MS);
      }
    }
  }

  await Promise.all(Array.from({ length: clients }, client));
  return { guesses, firstBoards, games, seconds: (performance.now() - start) / 1000 };
}
