import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { errorMessage, Failure } from '../../src/errors.ts';
import { ratio } from '../statistics.ts';
import { type Load, playGames } from './load.ts';

/** One timed run. Rates count what was finished in time; latencies also count what came late. */
export interface Sample {
  readonly guessesPerSecond: number | null;
  readonly gamesPerSecond: number | null;
  readonly guessP50Ms: number | null;
  readonly guessP99Ms: number | null;
  readonly firstBoardP99Ms: number | null;
  /** All that were answered, late or not. */
  readonly guesses: number;
  /** Clients that had no board in the whole run. */
  readonly unserved: number;
  /** Of one core, which is all that a generator can use. */
  readonly generatorCpuPercent: number;
}

export interface Generator {
  readonly name: 'Node' | 'load.c';
  play(load: Load, seconds: number): Promise<Sample>;
}

/** Runs anywhere, and checks every reply against the rules. */
export const nodeGenerator: Generator = {
  name: 'Node',
  async play(load, seconds) {
    const started = performance.now();
    const before = process.cpuUsage();
    const { guesses, firstBoards, answered, inTime } = await playGames(load, seconds);
    const { user, system } = process.cpuUsage(before);
    return {
      guessesPerSecond: ratio(inTime.guesses, seconds),
      gamesPerSecond: ratio(inTime.games, seconds),
      guessP50Ms: guesses.percentileMs(50),
      guessP99Ms: guesses.percentileMs(99),
      firstBoardP99Ms: firstBoards.percentileMs(99),
      guesses: answered,
      unserved: load.clients - inTime.clients,
      generatorCpuPercent: Math.round((user + system) / 10 / (performance.now() - started)),
    };
  },
};

/** Leaves more of the machine to the server, and checks only the form of a reply. */
export function cGenerator(program: string): Generator {
  return {
    name: 'load.c',
    async play({ address, clients, timeoutMs, errors, rate = 0 }, seconds) {
      const args = [address.port, clients, seconds, timeoutMs, rate].map(String);
      const { stdout } = await promisify(execFile)(program, args).catch((error) => {
        throw new Failure(`load.c failed: ${errorMessage(error).trim().split('\n').at(-1)}`);
      });
      const {
        errors: count,
        firstError,
        ...sample
      }: Sample & { errors: number; firstError: string } = JSON.parse(stdout);
      if (count > 0) errors.add(firstError, count);
      return sample;
    },
  };
}
