import type { Run, RunCommand, RunResult } from '../games/run.ts';
import type { Answer } from '../protocol/messages.ts';
import type { Player } from '../protocol/views.ts';
import type { StoredPlayer } from '../store/store.ts';
import type { Actor } from './actor.ts';
import type { Caller } from './contract.ts';

/** A client sends again only what was unanswered when its connection broke, so this many is plenty. */
const REMEMBERED_REPLIES = 32;

/** A player who is here, or was within the last minutes. */
export class Presence {
  stored: StoredPlayer;
  readonly run: Actor<Run, RunCommand, RunResult>;
  caller: Caller | undefined;
  readonly #replies = new Map<string, Promise<Answer>>();

  constructor(stored: StoredPlayer, run: Actor<Run, RunCommand, RunResult>) {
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
    const [oldest = ''] = this.#replies.keys();
    if (this.#replies.size > REMEMBERED_REPLIES) this.#replies.delete(oldest);
    return reply;
  }

  forgetReplies(): void {
    this.#replies.clear();
  }
}
