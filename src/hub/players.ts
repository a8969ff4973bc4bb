import { createHash } from 'node:crypto';
import type { Step } from '../games/machine.ts';
import { newRun, type Run, type RunResult, runMachine } from '../games/run.ts';
import { banned } from '../protocol/dismissals.ts';
import { Refusal } from '../protocol/errors.ts';
import { randomId } from '../random.ts';
import type { Store, StoredPlayer } from '../store/store.ts';
import { Actor, now } from './actor.ts';
import { Presence, type SavedPresence } from './presence.ts';
import { Throttle } from './throttle.ts';

/** Those who are away count too, so this is well above any session limit that one process can carry. */
const MAX_PRESENT = 200_000;

const hash = (token: string): string => createHash('sha256').update(token).digest('hex');

/** An operator types ids on a command line, where one that starts with a dash would be an option. */
const playerId = (): string => randomId(9).replace(/^-/, '_');

export interface PlayerHooks {
  /** A player stayed away, and this step ended their run. */
  expired(presence: Presence, step: Step<Run, RunResult>): void;
  failed(error: unknown): void;
}

/** Who is here. A player is a token, of which only the hash is kept. */
export class Players {
  readonly #store: Store;
  readonly #hooks: PlayerHooks;
  readonly #newcomers: Throttle;
  readonly #byTokenHash = new Map<string, Presence>();

  constructor(store: Store, newPlayersPerHour: number, hooks: PlayerHooks) {
    this.#store = store;
    this.#hooks = hooks;
    this.#newcomers = new Throttle(newPlayersPerHour, 'new players');
  }

  /** The player with this token. Without one, or with one that is unknown, a new player with a new token. */
  async identify(
    token: string | undefined,
    origin: string | undefined,
  ): Promise<{ presence: Presence; token: string }> {
    if (token !== undefined) {
      const tokenHash = hash(token);
      const here = this.#byTokenHash.get(tokenHash);
      // The store knows of bans. While it is failing, someone who is here goes on playing.
      const stored = await this.#store.findPlayer(tokenHash).catch((error: unknown) => {
        if (!here) throw error;
      });
      if (stored?.banned) throw new Refusal('banned', banned.lines.join(' '));
      const presence = this.#byTokenHash.get(tokenHash) ?? (stored && this.#add(stored));
      if (presence) return { token, presence };
    }
    this.#newcomers.check(origin);
    this.#newcomers.spend(origin);
    const fresh = randomId(24);
    return { token: fresh, presence: this.#add({ id: playerId(), name: '', place: '', tokenHash: hash(fresh) }) };
  }

  all(): Presence[] {
    return [...this.#byTokenHash.values()];
  }

  #add(stored: StoredPlayer): Presence {
    if (this.#byTokenHash.size >= MAX_PRESENT) throw new Refusal('unavailable', 'The server is full. Try again later.');
    return this.restore({ stored, run: { state: newRun(randomId()), at: now() }, replies: [] });
  }

  restore({ stored, run: snapshot, replies }: SavedPresence): Presence {
    const run = new Actor(runMachine, snapshot, {
      failed: this.#hooks.failed,
      stepped: (step, command): void => {
        if (command.type !== 'deadline') return;
        // A connection may have arrived just as the deadline passed; it starts a new run.
        if (!presence.caller) this.#byTokenHash.delete(stored.tokenHash);
        this.#hooks.expired(presence, step);
      },
    });
    const presence = new Presence(stored, run, replies);
    this.#byTokenHash.set(stored.tokenHash, presence);
    return presence;
  }
}
