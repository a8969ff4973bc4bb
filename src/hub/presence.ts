import type { Run, RunCommand, RunResult } from '../games/run.ts';
import type { Answer } from '../protocol/messages.ts';
import type { Player } from '../protocol/views.ts';
import type { StoredPlayer } from '../store/store.ts';
import type { Actor, Snapshot } from './actor.ts';
import type { Caller } from './contract.ts';

/** A client sends again only what was unanswered when its connection broke, so this many is plenty. */
const REMEMBERED_REPLIES = 32;

/** Fewer outlast a restart: a reply can be a whole view of a room, and there may be thousands of players. */
const SAVED_REPLIES = 4;

export interface SavedPresence {
  readonly stored: StoredPlayer;
  readonly run: Snapshot<Run>;
  readonly replies: readonly (readonly [key: string, Answer])[];
}

/** A player who is here, or was within the last minutes. */
export class Presence {
  stored: StoredPlayer;
  readonly run: Actor<Run, RunCommand, RunResult>;
  caller: Caller | undefined;
  readonly #replies: Map<string, Promise<Answer>>;

  constructor(stored: StoredPlayer, run: Actor<Run, RunCommand, RunResult>, replies: SavedPresence['replies']) {
    this.#replies = new Map(replies.map(([key, answer]) => [key, Promise.resolve(answer)]));
    this.stored = stored;
    this.run = run;
  }

  get player(): Player {
    const { id, name, place } = this.stored;
    return { id, name, place };
  }

  /** Does the work once for each key. The promise is what is kept, so a repeat of unfinished work waits for it. */
  once(key: string | undefined, work: () => Promise<Answer>): Promise<Answer> {
    if (key === undefined) return work();
    const reply = this.#replies.get(key) ?? work();
    this.#replies.set(key, reply);
    // "Try again" must mean that it can be tried again.
    void reply.then((answer) => !answer.ok && answer.error.code === 'unavailable' && this.#replies.delete(key));
    const [oldest = ''] = this.#replies.keys();
    if (this.#replies.size > REMEMBERED_REPLIES) this.#replies.delete(oldest);
    return reply;
  }

  async suspend(): Promise<SavedPresence> {
    const latest = [...this.#replies].slice(-SAVED_REPLIES);
    const replies = await Promise.all(latest.map(async ([key, reply]) => [key, await reply] as const));
    return { stored: this.stored, run: await this.run.stop(), replies };
  }

  forgetReplies(): void {
    this.#replies.clear();
  }
}
