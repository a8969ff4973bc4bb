import type { Deadline, Machine, Step } from '../games/machine.ts';
import { Refusal } from '../protocol/errors.ts';

/** A session has one request under way at a time, so this is room for a full hall. */
const MAX_QUEUED = 20_000;

/** Milliseconds since 1970, on a clock that never steps back. */
export const now = (): number => Math.floor(performance.timeOrigin + performance.now());

export interface ActorHooks<State, Command, Result> {
  /** Awaited before a step takes effect. One server has nothing to do here. */
  commit?(command: Command | Deadline, at: number): Promise<void>;
  /** Called after every step, before its sender hears of it. */
  stepped?(step: Step<State, Result>, command: Command | Deadline, before: State): void;
  /** A step that nobody asked for has thrown. */
  failed(error: unknown): void;
}

/** The one owner of a piece of state. It applies one command at a time, and is the only place where rules meet timers. */
export class Actor<State, Command, Result> {
  readonly #machine: Machine<State, Command, Result>;
  readonly #hooks: ActorHooks<State, Command, Result>;
  #state: State;
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #timer: NodeJS.Timeout | undefined;
  #due: number | undefined;

  constructor(machine: Machine<State, Command, Result>, state: State, hooks: ActorHooks<State, Command, Result>) {
    this.#machine = machine;
    this.#state = state;
    this.#hooks = hooks;
    this.#setTimer();
  }

  get state(): State {
    return this.#state;
  }

  /** Rejects with a `Refusal` if the rules turn the command down. */
  send(command: Command): Promise<Step<State, Result>> {
    if (this.#queued >= MAX_QUEUED) return Promise.reject(new Refusal('unavailable', 'The server is busy. Try again.'));
    return this.#enqueue(async () => {
      // A timer can be late, and a command must not slip in ahead of a deadline that has passed.
      await this.#expire();
      return this.#apply(command);
    });
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    this.#queued++;
    const done = this.#queue.then(work);
    const release = (): void => void this.#queued--;
    this.#queue = done.then(release, release);
    return done;
  }

  async #expire(): Promise<void> {
    const at = now();
    while (this.#due !== undefined && this.#due <= at) await this.#apply({ type: 'deadline' });
  }

  async #apply(command: Command | Deadline): Promise<Step<State, Result>> {
    const at = now();
    const step = this.#machine.reduce(this.#state, command, at);
    if (step instanceof Refusal) throw step;
    const before = this.#state;
    if (step.state !== before) {
      await this.#hooks.commit?.(command, at);
      this.#state = step.state;
      this.#setTimer();
    }
    this.#hooks.stepped?.(step, command, before);
    return step;
  }

  #setTimer(): void {
    const due = this.#machine.deadline(this.#state);
    if (due === this.#due) return;
    this.#due = due;
    this.#wait();
  }

  #wait(): void {
    clearTimeout(this.#timer);
    if (this.#due === undefined) return;
    this.#timer = setTimeout(() => this.#wake(), Math.max(0, this.#due - now())).unref();
  }

  #wake(): void {
    // A timer can also be a little early, and then it is set again.
    this.#enqueue(() => this.#expire()).then(
      () => this.#wait(),
      (error: unknown) => this.#hooks.failed(error),
    );
  }
}
