import type { Address } from '../src/terminal/address.ts';
import type { Progress } from './progress.ts';
import type { Column, Row } from './table.ts';

export type Model = 'pool' | 'thread-per-session';

/** What the user asked for. Where a setting is undefined, the scenario chooses. */
export interface Settings {
  readonly clients: readonly number[] | undefined;
  readonly seconds: number;
  readonly model: Model | undefined;
  readonly handoff: string;
  readonly workers: number | undefined;
  readonly idleSessions: number;
  readonly target: Address | undefined;
  readonly timeoutMs: number;
}

export interface Report {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  /** Sentences that go under the table. */
  readonly notes: readonly string[];
  /** Any error makes the command fail. */
  readonly errors: number;
}

export type Scenario = (settings: Settings, progress: Progress) => Promise<Report>;
