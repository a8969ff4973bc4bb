import manifest from '../../../package.json' with { type: 'json' };
import type { Hub } from '../../hub/hub.ts';
import type { ServerStatus } from '../../protocol/admin.ts';
import type { Switchboard } from '../switchboard.ts';

export interface StatusParts extends Pick<ServerStatus, 'model' | 'handoff' | 'maxSessions'> {
  readonly switchboard: Switchboard;
  readonly hub: Hub;
}

/** With up to `sample` sessions of each worker. */
export async function serverStatus({ switchboard, hub, ...facts }: StatusParts, sample: number): Promise<ServerStatus> {
  const counted = await switchboard.census.take(sample);
  const playerAt = (id: number): object => {
    const caller = switchboard.caller(id);
    return { player: caller && hub.playerAt(caller) };
  };
  const { players, ...games } = hub.activity();
  return {
    version: manifest.version,
    uptimeMs: Math.round(performance.now()),
    ...facts,
    sessions: switchboard.sessions,
    workers: counted.map(({ thread, responsive, sessions, guesses, busyMs, sample }) => ({
      ...{ thread, responsive, sessions, guesses, busyMs },
      sample: sample.map((session) => ({ ...session, ...playerAt(session.id) })),
    })),
    busyMs: Math.round(performance.eventLoopUtilization().active),
    memoryBytes: process.memoryUsage.rss(),
    guesses: switchboard.census.guesses,
    players,
    games: { classic: counted.reduce((sum, { classic }) => sum + classic, 0), ...games },
  };
}
