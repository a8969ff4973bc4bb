import { unknownRoom } from '../games/room/refusals.ts';
import { OPERATOR } from '../games/room/rules.ts';
import { listing } from '../games/room/views.ts';
import type { PlayerOrder, PlayerStatus } from '../protocol/admin.ts';
import { banned, type Dismissal, kicked } from '../protocol/dismissals.ts';
import { Refusal } from '../protocol/errors.ts';
import type { Listing } from '../protocol/room-views.ts';
import { HALL_CODE } from '../protocol/terms.ts';
import type { PlayerRecord, Sanctions, Store } from '../store/store.ts';
import type { Directory } from './rooms/directory.ts';

const MAX_FOUND = 50;

const SANCTIONS: Readonly<Record<PlayerOrder, Partial<Sanctions>>> = {
  kick: {},
  ban: { banned: true },
  unban: { banned: false },
  unlist: { unlisted: true },
  relist: { unlisted: false },
};

export interface OperatorParts {
  readonly store: Store;
  readonly rooms: Directory;
  isOnline(playerId: string): boolean;
  /** Takes a player out of their room, and ends their connection. */
  expel(playerId: string, dismissal: Dismissal): Promise<void>;
}

/** What whoever runs the server can do to rooms and players. */
export class Operator {
  readonly #parts: OperatorParts;

  constructor(parts: OperatorParts) {
    this.#parts = parts;
  }

  rooms(): Listing[] {
    return this.#parts.rooms
      .all()
      .map(({ state }) => listing(state))
      .sort((a, b) => b.playerCount - a.playerCount);
  }

  async closeRoom(typedCode: string): Promise<string> {
    const room = this.#parts.rooms.find(typedCode);
    if (!room) throw unknownRoom();
    const { code } = room.state;
    if (code === HALL_CODE)
      throw new Refusal('wrong-game', 'The public hall is never removed. Stop its games instead.');
    await room.send({ type: 'close', by: OPERATOR });
    return code;
  }

  async players(search: string): Promise<PlayerStatus[]> {
    return (await this.#parts.store.searchPlayers(search, MAX_FOUND)).map((record) => this.#statusOf(record));
  }

  /** Saved first, so that a ban which cannot be saved is refused, and does not quietly lapse. */
  async order(playerId: string, order: PlayerOrder): Promise<PlayerStatus> {
    const { store, isOnline, expel } = this.#parts;
    const [found] = await store.searchPlayers(playerId, 1);
    if (found?.id !== playerId) throw new Refusal('unknown-player', 'There is no player with that id.');
    if (order === 'kick' && !isOnline(playerId)) throw new Refusal('wrong-time', `${found.name} is not connected.`);
    if (order !== 'kick') await store.sanction(playerId, SANCTIONS[order], Date.now());
    if (order === 'kick' || order === 'ban') await expel(playerId, order === 'ban' ? banned : kicked);
    return { ...this.#statusOf({ ...found, ...SANCTIONS[order] }), ...(order === 'kick' && { online: false }) };
  }

  #statusOf(record: PlayerRecord): PlayerStatus {
    return { ...record, online: !record.banned && this.#parts.isOnline(record.id) };
  }
}
