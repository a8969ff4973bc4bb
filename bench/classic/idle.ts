import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from '../server.ts';
import { ratio } from '../statistics.ts';
import type { Load } from './load.ts';
import { Referee } from './referee.ts';
import { Session } from './session.ts';

const OPENING_AT_ONCE = 8;
const SETTLE_MS = 500;

/**
 * The KiB that one idle session adds, or null after an error.
 * The server must be fresh: one that has been busy has spare heap and threads, which would hide the cost.
 */
export async function measureIdle(
  server: Server,
  { address, clients, timeoutMs, errors }: Load,
): Promise<number | null> {
  const sessions: Session[] = [];
  const referees = new Map<Session, Referee>();

  async function settledBytes(): Promise<number> {
    await sleep(SETTLE_MS);
    return (await server.usage()).residentBytes;
  }

  async function openSessions(): Promise<void> {
    while (sessions.length < clients && errors.count === 0) {
      const session = new Session(address, timeoutMs);
      sessions.push(session);
      referees.set(session, new Referee(await session.reply()));
    }
  }

  const all = (work: Promise<unknown>[]): Promise<unknown> =>
    Promise.all(work.map((part) => part.catch((error) => errors.add(error))));

  try {
    const before = await settledBytes();
    await all(Array.from({ length: OPENING_AT_ONCE }, openSessions));
    const after = await settledBytes();
    // A session that no longer answers would be cheap for the wrong reason.
    await all([...referees].map(async ([session, referee]) => referee.check('e', await session.guess('e'))));
    return errors.count === 0 ? ratio((after - before) / 1024, clients) : null;
  } finally {
    for (const session of sessions) session.close();
  }
}
