import { Refusal } from '../protocol/errors.ts';
import type { Result } from '../protocol/messages.ts';
import { MAX_NAME_LENGTH, MAX_PLACE_LENGTH, PROTOCOL_VERSION } from '../protocol/terms.ts';
import { Connection, newKey } from './connection.ts';
import type { Model } from './model.ts';
import { findByName, type Profiles } from './profiles.ts';
import { Solo } from './solo.ts';
import type { KnownPlayer } from './state.ts';
import type { OpenTransport } from './transport.ts';
import { GAME_RESUMED, notRemembered, PLAYER_GONE, welcome } from './wording.ts';

/** In UTF-16 units. Two such fields always fit in the short line that a server allows before `hello`. */
const MAX_FIELD_LENGTH = 140;

export interface Server {
  readonly open: OpenTransport;
  readonly profiles: Profiles;
  /** How long to wait for a reply. */
  readonly timeoutMs: number;
}

/** Tokens stay out of the state that screens see. */
export function knownPlayers(profiles: Profiles): KnownPlayer[] {
  return profiles.list().map(({ name, place }) => ({ name, place }));
}

/** One player's stay, from signing in to leaving. A connection carries one player, so the next gets a new visit. */
export class Visit {
  readonly connection: Connection;
  readonly solo: Solo;
  readonly #model: Model;
  readonly #profiles: Profiles;
  #token: string | undefined;
  #leaving = false;

  constructor(model: Model, { open, profiles, timeoutMs }: Server, gaveUp: (message: string) => void) {
    this.#model = model;
    this.#profiles = profiles;
    this.connection = new Connection(open, timeoutMs, {
      status: (connection) => model.update({ connection }),
      resumed: (greeting) => this.#resume(greeting),
      gaveUp,
    });
    this.solo = new Solo(model, this.connection);
  }

  /** If the server tidied the name into a remembered one, returns that: its token must be used, not overwritten. */
  async signIn(name: string, place: string | undefined): Promise<string | undefined> {
    const known = findByName(this.#profiles.list(), name);
    const fields = { name: known?.name ?? name, place: place ?? known?.place ?? '' };
    this.#model.update({ screen: { kind: 'sign-in', ...fields, pending: true }, feedback: undefined });
    try {
      refuseOverlong(fields);
      this.#token = known?.token;
      const hello = { protocol: PROTOCOL_VERSION, ...fields, token: this.#token };
      const greeting = await this.connection.request('hello', hello);
      const namesake = known ? undefined : findByName(this.#profiles.list(), greeting.player.name);
      if (!namesake) this.#enter(greeting);
      return namesake?.name;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const rejected = error.code === 'bad-name' ? 'name' : error.code === 'bad-place' ? 'place' : undefined;
      this.#model.update({
        screen: { kind: 'sign-in', ...fields, rejected, pending: false },
        feedback: { tone: 'bad', text: error.message },
      });
      return undefined;
    }
  }

  /** Ends the run and the connection. */
  async leave(): Promise<Result<'quit'> | undefined> {
    this.#leaving = true;
    try {
      return this.#model.state.player && (await this.connection.request('quit', { key: newKey() }));
    } catch {
      // The player is leaving anyway, and the server ends a run that nobody comes back to.
      return undefined;
    } finally {
      this.connection.close();
    }
  }

  #enter(greeting: Result<'hello'>): void {
    const { token, player, score, statistics, packs, game } = greeting;
    this.#model.update({
      player,
      score,
      statistics,
      packs,
      game,
      screen: game ? { kind: 'game' } : { kind: 'menu', welcome: token === this.#token ? 'back' : 'new' },
      feedback: game && { tone: 'info', text: `${welcome(player.name, 'back')} ${GAME_RESUMED}` },
    });
    this.#remember(greeting);
  }

  #resume(greeting: Result<'hello'>): void {
    if (this.#leaving) return;
    const { player, statistics, packs } = greeting;
    this.#model.update({ player, statistics, packs });
    this.solo.resume(greeting);
    if (greeting.token !== this.#token) this.#remember(greeting);
  }

  #remember({ token, player: { name, place } }: Result<'hello'>): void {
    if (this.#token && token !== this.#token) this.#model.update({ feedback: { tone: 'warning', text: PLAYER_GONE } });
    this.#token = token;
    try {
      this.#profiles.save({ name, place, token });
      this.#model.update({ profiles: knownPlayers(this.#profiles) });
    } catch (error) {
      this.#model.update({ feedback: { tone: 'warning', text: notRemembered((error as Error).message) } });
    }
  }
}

function refuseOverlong({ name, place }: KnownPlayer): void {
  if (name.length > MAX_FIELD_LENGTH)
    throw new Refusal('bad-name', `A name has at most ${MAX_NAME_LENGTH} characters.`);
  if (place.length > MAX_FIELD_LENGTH) {
    throw new Refusal('bad-place', `A place has at most ${MAX_PLACE_LENGTH} characters.`);
  }
}
