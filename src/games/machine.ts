import type { Refusal } from '../protocol/errors.ts';

/** What an actor sends its machine when the state's deadline has come. */
export interface Deadline {
  readonly type: 'deadline';
}

export interface Step<State, Result> {
  readonly state: State;
  readonly result: Result;
}

/**
 * Rules as a pure reducer over plain data. A command brings its own randomness and `now` is an argument,
 * so a snapshot and the commands after it always rebuild the same state.
 */
export interface Machine<State, Command, Result> {
  reduce(state: State, command: Command | Deadline, now: number): Step<State, Result> | Refusal;
  /** When the state next changes by itself. */
  deadline(state: State): number | undefined;
}
