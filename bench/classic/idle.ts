import { setTimeout as sleep } from 'node:timers/promises';
import type { Running } from '../process.ts';
import { ratio } from '../statistics.ts';
import type { Load } from './load.ts';
import { Referee } from './referee.ts';
import { Session } from './session.ts';

const OPENING_AT_ONCE = 8;
const SETTLE_MS = 500;

export interface Idle {
  readonly kibPerSession: number | null;
  /** The last is the count behind `kibPerSession`. */
  readonly steps: readonly { readonly sessions: number; readonly residentMib: number }[];
}

/**
 * The server's memory as idle sessions pile up, read at each of `stops` on the way. Undefined after an error.
 * The server must be fresh: one that has been busy has spare heap and threads, which would hide the cost.
 */
export async function measureIdle(
  server: Running,
  { address, clients, timeoutMs, errors }: Load,
  stops: readonly number[],
): Promise<Idle | undefined> {
  const sessions: Session[] = [];
  const referees = new Map<Session, Referee>();

  async function settledBytes(): Promise<number> {
    await sleep(SETTLE_MS);
    return (await server.usage())?.residentBytes ?? Number.NaN;
  }

  async function openSessions(count: number): Promise<void> {
    while (sessions.length < count && errors.count === 0) {
      const session = new Session(address, timeoutMs);
      sessions.push(session);
      referees.set(session, new Referee(await session.reply()));
    }
  }

  const all = (work: Promise<unknown>[]): Promise<unknown> =>
    Promise.all(work.map((part) => part.catch((error) => errors.add(error))));

  try {
    const before = await settledBytes();
    if (Number.isNaN(before)) return undefined;
    const steps = [];
    let after = before;
    for (const count of [...stops.filter((stop) => stop < clients), clients]) {
      await all(Array.from({ length: OPENING_AT_ONCE }, () => openSessions(count)));
      after = await settledBytes();
      steps.push({ sessions: count, residentMib: Math.round(after / 2 ** 10 / 102.4) / 10 });
    }
    // A session that no longer answers would be cheap for the wrong reason.
    await all([...referees].map(async ([session, referee]) => referee.check('e', await session.guess('e'))));
    return errors.count === 0 ? { kibPerSession: ratio((after - before) / 1024, clients), steps } : undefined;
  } finally {
    for (const session of sessions) session.close();
  }
}
