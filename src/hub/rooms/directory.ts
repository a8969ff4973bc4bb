import { randomInt } from 'node:crypto';
import { OPERATOR, type RoomGame, type Supplies } from '../../games/room/rules.ts';
import { newRoom } from '../../games/room/state.ts';
import { listing } from '../../games/room/views.ts';
import { Refusal } from '../../protocol/errors.ts';
import type { Listing } from '../../protocol/room-views.ts';
import { CODE_ALPHABET, CODE_LENGTH, roomCode } from '../../protocol/terms.ts';
import { now } from '../actor.ts';
import type { Audience } from '../contract.ts';
import { LiveRoom, type RoomSurroundings, type SavedRoom } from './live-room.ts';

const MAX_LISTED = 100;

const randomCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');

/** The rooms that are open, and who is in which. */
export class Directory {
  readonly #byCode = new Map<string, LiveRoom>();
  readonly #byMember = new Map<string, LiveRoom>();
  readonly #maxRooms: number;
  readonly #around: RoomSurroundings;

  constructor(audience: Audience, supplies: Supplies, maxRooms: number, failed: (error: unknown) => void) {
    this.#maxRooms = maxRooms;
    this.#around = {
      audience,
      supplies,
      joined: (playerId, room) => void this.#byMember.set(playerId, room),
      left: (playerId) => void this.#byMember.delete(playerId),
      closed: (room) => void this.#byCode.delete(room.state.code),
      failed,
    };
  }

  /** A code that no room has. */
  freeCode(): string {
    // The public hall does not count.
    if (this.#byCode.size > this.#maxRooms) {
      throw new Refusal('too-many-rooms', `The server has reached its limit of ${this.#maxRooms} rooms. Try later.`);
    }
    let code = randomCode();
    while (this.#byCode.has(code)) code = randomCode();
    return code;
  }

  open(code: string, game: RoomGame, hostId: string | undefined, listed: boolean): LiveRoom {
    const at = now();
    return this.restore({ state: newRoom(code, game, hostId, listed, at), at, seq: 0 });
  }

  restore(saved: SavedRoom): LiveRoom {
    const room = new LiveRoom(saved, this.#around);
    this.#byCode.set(saved.state.code, room);
    for (const { id } of saved.state.members) this.#byMember.set(id, room);
    return room;
  }

  find(typedCode: string): LiveRoom | undefined {
    return this.#byCode.get(roomCode(typedCode));
  }

  roomOf(playerId: string): LiveRoom | undefined {
    return this.#byMember.get(playerId);
  }

  all(): LiveRoom[] {
    return [...this.#byCode.values()];
  }

  /** Rooms that a stranger could walk into, the fullest first. */
  listings(): Listing[] {
    return this.all()
      .filter(
        ({ state }) => state.listed && !state.locked && (state.emptySince === undefined || state.hostId === OPERATOR),
      )
      .map(({ state }) => listing(state))
      .sort((a, b) => b.playerCount - a.playerCount)
      .slice(0, MAX_LISTED);
  }
}
