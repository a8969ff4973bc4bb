import type { Logger } from 'pino';
import { errorMessage } from '../errors.ts';
import type { Notary } from '../games/bingo/cards.ts';
import type { Hall } from '../games/bingo/state.ts';
import { notInRoom } from '../games/room/refusals.ts';
import { OPERATOR, type Supplies } from '../games/room/rules.ts';
import { soloView } from '../games/solo.ts';
import type { Dismissal } from '../protocol/dismissals.ts';
import { Refusal, refused, tryAgain } from '../protocol/errors.ts';
import type { Answer, Fields, RequestType, Result } from '../protocol/messages.ts';
import type { Player, Statistics } from '../protocol/views.ts';
import { randomId } from '../random.ts';
import { count } from '../session/tally.ts';
import type { Store } from '../store/store.ts';
import { Connections } from './connections.ts';
import type { Caller, HubRequest, Outlet } from './contract.ts';
import type { Library } from './library.ts';
import { Operator } from './operator.ts';
import { Players } from './players.ts';
import type { Presence } from './presence.ts';
import { ResultQueue } from './result-queue.ts';
import { Directory } from './rooms/directory.ts';
import { Lobby } from './rooms/lobby.ts';
import { openNotary } from './rooms/notary.ts';
import { loadPublicHall, PublicHall } from './rooms/public-hall.ts';
import { playInRoom } from './rooms/room-play.ts';
import { suppliesFrom } from './rooms/supplies.ts';
import { type SavedState, saveState, takeState } from './saved-state.ts';
import { SoloPlay } from './solo-play.ts';

const NO_STATISTICS: Statistics = { played: 0, won: 0, streak: 0, bestStreak: 0, averageMisses: 0 };

/** After a restart, members have this long to come back before their rooms take them for away. */
const RETURN_MS = 10_000;

export interface HubLimits {
  /** How long a run waits for a player who has no connection. */
  readonly awayMs: number;
  readonly newPlayersPerHour: number;
  readonly maxRooms: number;
  readonly wrongCodesPerHour: number;
}

export interface HubParts {
  readonly store: Store;
  readonly library: Library;
  readonly outlet: Outlet;
  readonly limits: HubLimits;
  /** Told to clients, so that they know how often to ping. */
  readonly silenceMs: number;
  readonly log: Logger;
}

/** All state that outlives a connection is behind this door. It ties connections to players, and routes their requests. */
export class Hub {
  readonly #parts: HubParts;
  readonly #results: ResultQueue;
  readonly #solo: SoloPlay;
  readonly #players: Players;
  readonly #connections: Connections;
  readonly #supplies: Supplies;
  readonly #rooms: Directory;
  readonly #lobby: Lobby;

  readonly publicHall: PublicHall;
  readonly operator: Operator;
  /** Requests that were turned down, by error code. */
  readonly refusals: Record<string, number> = {};
  readonly #underWay = new Set<Promise<Answer>>();
  #closing = false;

  static async open(parts: HubParts): Promise<Hub> {
    return new Hub(
      parts,
      await openNotary(parts.store),
      await loadPublicHall(parts.store),
      await takeState(parts.store),
    );
  }

  private constructor(parts: HubParts, notary: Notary, hall: Hall, saved: SavedState) {
    const { store, library, limits, log } = parts;
    this.#parts = parts;
    this.#connections = new Connections(parts.outlet);
    this.#supplies = suppliesFrom(library, notary);
    this.#rooms = new Directory(this.#connections, this.#supplies, limits.maxRooms, this.#report);
    for (const room of saved.rooms) this.#rooms.restore(room);
    this.publicHall = new PublicHall(
      this.#rooms.find(hall.code) ?? this.#rooms.open(hall.code, hall, OPERATOR, true),
      store,
      this.#report,
    );
    this.#lobby = new Lobby(this.#rooms, this.#supplies, limits.wrongCodesPerHour);
    this.#results = new ResultQueue(store, log);
    this.#solo = new SoloPlay(library, store, this.#results);
    this.#players = new Players(store, limits.newPlayersPerHour, {
      expired: (presence, step) => {
        log.debug({ player: presence.stored.id }, 'run expired');
        void this.#solo.save(presence, step);
      },
      failed: this.#report,
    });
    this.operator = new Operator({
      store,
      rooms: this.#rooms,
      isOnline: (playerId) => this.#connections.reaches(playerId),
      expel: (playerId, dismissal) => this.#expel(playerId, dismissal),
    });
    for (const player of saved.players) {
      const presence = this.#players.restore(player);
      if (presence.run.state.expiresAt === undefined) this.#depart(presence);
    }
    setTimeout(() => {
      for (const room of this.#rooms.all()) room.rollCall().catch(this.#report);
    }, RETURN_MS).unref();
    if (saved.rooms.length > 0)
      log.info({ players: saved.players.length, rooms: saved.rooms.length }, 'games restored');
  }

  get unsavedResults(): number {
    return this.#results.waiting;
  }

  playerAt(caller: Caller): Player | undefined {
    return this.#connections.presenceOf(caller)?.player;
  }

  /** Players who are connected, and games in progress. */
  activity(): { players: number; solo: number; rooms: number } {
    const connected = this.#players.all().filter(({ caller }) => caller);
    return {
      players: connected.length,
      solo: connected.filter(({ run }) => run.state.game).length,
      rooms: this.#rooms.all().filter(({ state }) => state.game.state === 'playing').length,
    };
  }

  /** Never rejects. Once the hub is closing there is no answer, and the client asks the next server. */
  async handle(caller: Caller, request: HubRequest): Promise<Answer | undefined> {
    if (this.#closing) return undefined;
    const presence = this.#connections.presenceOf(caller);
    const work = (): Promise<Answer> =>
      this.#route(caller, presence, request).then(
        (result): Answer => ({ ok: true, ...result }),
        (error: unknown) => {
          this.#report(error);
          const refusal = error instanceof Refusal ? error : tryAgain();
          count(this.refusals, refusal.code);
          return refused(refusal);
        },
      );
    const answer = presence && 'key' in request ? presence.once(request.key, work) : work();
    this.#underWay.add(answer);
    return answer.finally(() => this.#underWay.delete(answer));
  }

  disconnect(caller: Caller): void {
    const presence = this.#connections.detach(caller);
    if (!presence || this.#closing) return;
    void this.#tellRoom(presence.stored.id, 'drop');
    this.#depart(presence);
  }

  /** Finishes what it has begun, and saves every run and room for the next start. Rejects if anything is lost. */
  async close(): Promise<void> {
    const { store, log } = this.#parts;
    this.#closing = true;
    await Promise.all(this.#underWay);
    const [players, rooms] = await Promise.all([
      Promise.all(this.#players.all().map((presence) => presence.suspend())),
      Promise.all(this.#rooms.all().map((room) => room.suspend())),
    ]);
    const unsaved = await this.#results.flush();
    if (unsaved > 0) log.error({ unsaved }, 'results lost');
    await saveState(store, { players: players.filter(({ run }) => !run.state.over), rooms });
    log.info({ players: players.length, rooms: rooms.length }, 'games saved');
  }

  #depart({ run }: Presence): void {
    run.send({ type: 'depart', graceMs: this.#parts.limits.awayMs }).catch(this.#report);
  }

  async #route(caller: Caller, presence: Presence | undefined, request: HubRequest): Promise<Result<RequestType>> {
    if (request.type === 'scores') {
      const standings = await this.#solo.standings(request, presence);
      return { ...standings, statistics: presence && (await this.#parts.store.statistics(presence.stored.id)) };
    }
    if (request.type === 'hello') {
      if (presence) throw new Refusal('already-greeted', 'This connection already has a player. Open another.');
      return this.#hello(caller, request);
    }
    if (request.type === 'room.list') return { rooms: this.#rooms.listings() };
    if (request.type === 'bingo.status') return this.#lobby.hallStatus(request.code, presence?.player, caller.origin);
    if (!presence) throw new Refusal('hello-first', 'Send hello first.');
    const room = this.#rooms.roomOf(presence.stored.id);
    switch (request.type) {
      case 'room.create':
        return this.#lobby.create(presence.player, request);
      case 'room.join':
        return this.#lobby.join(presence.player, caller.origin, request);
      case 'room.quick':
        return this.#lobby.quick(presence.player);
      case 'start':
      case 'hint':
        if (room) throw new Refusal('in-a-room', 'That is for solo games. Leave the room first.');
        return request.type === 'start' ? this.#solo.start(presence, request) : this.#solo.hint(presence, request);
      case 'quit':
        presence.forgetReplies();
        await this.#tellRoom(presence.stored.id, 'leave');
        return this.#solo.quit(presence);
      default:
        if (room) return playInRoom(room, presence.stored.id, request, this.#supplies);
        if (request.type === 'guess') return this.#solo.guess(presence, request);
        throw notInRoom();
    }
  }

  async #expel(playerId: string, dismissal: Dismissal): Promise<void> {
    const caller = this.#connections.callerOf(playerId);
    if (caller) {
      this.#parts.outlet.dismiss(caller, dismissal);
      this.disconnect(caller);
    }
    await this.#tellRoom(playerId, 'leave');
  }

  async #tellRoom(id: string, type: 'drop' | 'return' | 'leave'): Promise<void> {
    await this.#rooms.roomOf(id)?.send({ type, by: id }).catch(this.#report);
  }

  async #hello(caller: Caller, fields: Fields<'hello'>): Promise<Result<'hello'>> {
    const { store, library, silenceMs } = this.#parts;
    const { presence, token } = await this.#players.identify(fields.token, caller.origin);
    presence.stored = { ...presence.stored, name: fields.name, place: fields.place ?? presence.stored.place };
    const arrived = presence.run.send({ type: 'arrive', nextRunId: randomId() });
    // A hello whose connection has already gone must not fence off a live one.
    if (caller.open || !presence.caller) this.#connections.attach(caller, presence);
    const returned = this.#tellRoom(presence.stored.id, 'return');
    if (!caller.open) this.disconnect(caller);

    // Play goes on while the store is failing: each result carries its player.
    const [{ state }, statistics] = await Promise.all([
      arrived,
      store.statistics(presence.stored.id).catch(() => NO_STATISTICS),
      store.savePlayer(presence.stored, Date.now()).catch(this.#report),
      returned,
    ]);
    const game = state.game && soloView(state.game);
    const { player } = presence;
    const room = this.#rooms.roomOf(player.id)?.view(player.id);
    return { token, player, score: state.score, statistics, packs: library.views, silenceMs, game, room };
  }

  /** A refusal is no fault: a room that has just closed, for one, refuses to hear that someone has left. */
  readonly #report = (error: unknown): void => {
    if (!(error instanceof Refusal)) this.#parts.log.error({ cause: errorMessage(error) }, 'request failed');
  };
}
