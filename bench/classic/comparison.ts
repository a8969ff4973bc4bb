import { Failure } from '../../src/errors.ts';
import type { Running } from '../process.ts';
import type { Progress } from '../progress.ts';
import { ErrorTally, ratio } from '../statistics.ts';
import { type Contender, NAMES } from './contenders.ts';
import { type Generator, nodeGenerator, type Sample } from './generators.ts';
import { type Idle, measureIdle } from './idle.ts';
import type { Ceiling } from './limits.ts';

const WARM_UP_SHARE = 0.25;
/** Enough to make the code hot, and few enough to leave the JIT compiler a share of the CPU. */
const WARM_UP_CLIENTS = 32;
const REFEREED_SECONDS = 0.2;

export interface Plan {
  readonly clients: readonly number[];
  readonly seconds: number;
  readonly repeats: number;
  readonly warmUp: number;
  readonly rate: number | undefined;
  readonly timeoutMs: number;
  /** Undefined for a server that is not ours to measure. */
  readonly idleSessions: number | undefined;
  /** Counts of idle sessions at which memory is also read. */
  readonly idleStops: readonly number[];
  readonly generator: Generator;
}

export interface Run extends Sample {
  readonly cpuMicrosecondsPerGuess: number | null;
}

/** The repeats of one row. */
export interface Series {
  readonly clients: number;
  readonly generator: Generator;
  readonly runs: Run[];
  readonly errors: ErrorTally;
}

/** All that is learnt about one server. */
export interface Entry {
  readonly contender: Contender;
  readonly ceiling: Ceiling;
  readonly series: readonly Series[];
  readonly startsMs: number[];
  /** Those outside any row. */
  readonly errors: ErrorTally;
  handoff?: string | undefined;
  idle?: Idle | undefined;
}

export const clientCount = (count: number): string => `${count} ${count === 1 ? 'client' : 'clients'}`;

export function newEntry(contender: Contender, ceiling: Ceiling, { clients, generator }: Plan): Entry {
  const row = (count: number, by: Generator): Series => ({
    clients: count,
    generator: by,
    runs: [],
    errors: new ErrorTally(),
  });
  const series = clients.map((count) => row(count, generator));
  // One row is played by both generators, back to back.
  const checked = clients.findLastIndex((count, index) => count <= ceiling.clients && (count <= 1000 || index === 0));
  if (contender.name === NAMES.pool && generator !== nodeGenerator && checked >= 0) {
    series.splice(checked + 1, 0, row(clients[checked] ?? 1, nodeGenerator));
  }
  return { contender, ceiling, series, startsMs: [], errors: new ErrorTally() };
}

/** Fills in the entries. One server runs at a time, and each has its turn before any is repeated. */
export async function compare(entries: readonly Entry[], plan: Plan, progress: Progress): Promise<void> {
  const { seconds, repeats, warmUp, rate, timeoutMs, idleSessions, generator } = plan;

  async function withFresh(entry: Entry, work: (server: Running) => Promise<void>): Promise<void> {
    try {
      await entry.contender.run((server) => {
        entry.startsMs.push(server.startMs);
        entry.handoff = server.handoff;
        return work(server);
      });
    } catch (error) {
      // One server's failure should not cost the figures of the others.
      if (!(error instanceof Failure) || entries.length === 1) throw error;
      entry.errors.add(error);
    }
  }

  async function measureMemory(entry: Entry, server: Running, clients: number): Promise<void> {
    const load = { address: server.address, clients, timeoutMs, errors: entry.errors };
    if (clients > 0) entry.idle = await measureIdle(server, load, plan.idleStops);
    // load.c has no referee, and a server that broke the rules could be fast for the wrong reason.
    if (generator !== nodeGenerator) await nodeGenerator.play({ ...load, clients: 1 }, REFEREED_SECONDS);
  }

  async function measureRows(
    { contender, ceiling, series, errors }: Entry,
    server: Running,
    round: string,
  ): Promise<void> {
    const { address } = server;
    if (warmUp > 0) {
      progress.step(`${round}${contender.name}: warming up`, warmUp);
      const clients = Math.max(1, Math.min(WARM_UP_CLIENTS, ceiling.clients, Math.max(...plan.clients)));
      if (series.some((row) => row.clients <= ceiling.clients))
        await generator.play({ address, clients, timeoutMs, errors }, warmUp);
    }
    for (const row of series) {
      const label = `${round}${contender.name}, ${clientCount(row.clients)}`;
      if (row.clients > ceiling.clients) {
        progress.step(`${label}: ${ceiling.reason}`, 1);
        continue;
      }
      progress.step(row.generator === generator ? label : `${label} from Node`, seconds * (1 + WARM_UP_SHARE));
      const load = { address, clients: row.clients, timeoutMs, errors: row.errors, rate };
      await row.generator.play(load, seconds * WARM_UP_SHARE);
      const before = await server.usage();
      const sample = await row.generator.play(load, seconds);
      const after = await server.usage();
      const cpu = before && after ? ratio(after.cpuMicroseconds - before.cpuMicroseconds, sample.guesses) : null;
      row.runs.push({ ...sample, cpuMicrosecondsPerGuess: cpu });
    }
  }

  const stepsPerRound = entries.reduce((sum, { series }) => sum + series.length + Math.sign(warmUp), 0);
  progress.plan(repeats * stepsPerRound + (idleSessions === undefined ? 0 : entries.length));
  if (idleSessions !== undefined) {
    for (const entry of entries) {
      progress.step(`${entry.contender.name}: start and memory`, 2 + plan.idleStops.length / 2);
      await withFresh(entry, (server) => measureMemory(entry, server, Math.min(idleSessions, entry.ceiling.clients)));
    }
  }
  for (let repeat = 0; repeat < repeats; repeat++) {
    const round = repeats > 1 ? `run ${repeat + 1} of ${repeats}, ` : '';
    // Back and forth, so that a machine that slows down or speeds up favours nobody.
    for (const entry of repeat % 2 ? entries.toReversed() : entries) {
      await withFresh(entry, (server) => measureRows(entry, server, round));
    }
  }
}
