import { ROOM_GAMES } from '../../games/registry.ts';
import { unknownRoom } from '../../games/room/refusals.ts';
import type { Opening, Supplies } from '../../games/room/rules.ts';
import { Refusal } from '../../protocol/errors.ts';
import type { Fields, Result } from '../../protocol/messages.ts';
import type { RoomKind } from '../../protocol/terms.ts';
import type { Player } from '../../protocol/views.ts';
import type { CreateRequest } from '../contract.ts';
import { Throttle } from '../throttle.ts';
import type { Directory } from './directory.ts';
import type { LiveRoom } from './live-room.ts';

/** The ways into a room. */
export class Lobby {
  readonly #directory: Directory;
  readonly #supplies: Supplies;
  readonly #wrongCodes: Throttle;

  constructor(directory: Directory, supplies: Supplies, wrongCodesPerHour: number) {
    this.#directory = directory;
    this.#supplies = supplies;
    this.#wrongCodes = new Throttle(wrongCodesPerHour, 'wrong room codes');
  }

  async create(player: Player, { kind, options = {}, list }: CreateRequest): Promise<Result<'room.create'>> {
    this.#refuseIfElsewhere(player);
    // An empty room waits for its host, but not once they have made another: one player could use up all rooms.
    const abandoned = this.#directory
      .all()
      .find(({ state }) => state.hostId === player.id && state.members.length === 0);
    const room = this.#open(kind, { hostId: player.id, options, list });
    await abandoned?.send({ type: 'close', by: player.id });
    const watch = list !== undefined || (options.watch ?? false);
    return { ...(await this.#enter(room, player, watch)), list: list?.report };
  }

  async join(player: Player, origin: string | undefined, fields: Fields<'room.join'>): Promise<Result<'room.join'>> {
    // Checked first, or a right guess would still get through.
    this.#wrongCodes.check(origin);
    const room = this.#directory.find(fields.code);
    if (!room) {
      this.#wrongCodes.spend(origin);
      throw unknownRoom();
    }
    this.#refuseIfElsewhere(player, room);
    return this.#enter(room, player, fields.watch ?? false);
  }

  /** A quick match is a duel without a host. The longest waiting player who is still connected is paired first. */
  async quick(player: Player): Promise<Result<'room.quick'>> {
    this.#refuseIfElsewhere(player);
    const waiting = this.#directory.all().find(({ state: { hostId, game, members } }) => {
      const open = hostId === undefined && game.kind === 'duel' && game.state === 'waiting';
      return open && members.every(({ watching, awaySince }) => watching || awaySince === undefined);
    });
    try {
      return await this.#enter(waiting ?? this.#open('duel', { hostId: undefined, options: {} }), player, false);
    } catch (error) {
      // Someone else took the seat first, or the room has just closed.
      if (waiting && (waiting.state.closed || waiting.state.game.state !== 'waiting')) return this.quick(player);
      throw error;
    }
  }

  #open(kind: RoomKind, opening: Opening): LiveRoom {
    const game = ROOM_GAMES[kind].open(opening, this.#supplies);
    if (game instanceof Refusal) throw game;
    return this.#directory.open(game, opening.hostId, opening.options.listed ?? false);
  }

  async #enter(room: LiveRoom, { id, name }: Player, watch: boolean): Promise<Result<'room.join'>> {
    await room.send({ type: 'join', by: id, name, watch });
    return { room: room.view(id) };
  }

  #refuseIfElsewhere({ id }: Player, destination?: LiveRoom): void {
    const current = this.#directory.roomOf(id);
    if (!current || current === destination) return;
    throw new Refusal('in-a-room', `You are in room ${current.state.code}. One room at a time: leave it first.`);
  }
}
