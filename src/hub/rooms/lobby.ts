import type { Hall } from '../../games/bingo/state.ts';
import { statusOf } from '../../games/bingo/views.ts';
import { ROOM_GAMES } from '../../games/registry.ts';
import { unknownRoom } from '../../games/room/refusals.ts';
import type { Opening, Supplies } from '../../games/room/rules.ts';
import { Refusal } from '../../protocol/errors.ts';
import type { Fields, Result } from '../../protocol/messages.ts';
import { HALL_CODE, type RoomKind } from '../../protocol/terms.ts';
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
    // A hall's host is its caller, unless they ask for cards.
    const watch = list !== undefined || (options.watch ?? (kind === 'bingo' && options.cards === undefined));
    return { ...(await this.#enter(room, player, watch, options.cards)), list: list?.report };
  }

  async join(player: Player, origin: string | undefined, fields: Fields<'room.join'>): Promise<Result<'room.join'>> {
    const room = this.#find(fields.code, origin);
    this.#refuseIfElsewhere(player, room);
    return this.#enter(room, player, fields.watch ?? false, fields.cards);
  }

  /** Without a code, of the hall that the player is in, or else of the public one. */
  hallStatus(code: string | undefined, player: Player | undefined, origin: string | undefined): Result<'bingo.status'> {
    const current = player && this.#directory.roomOf(player.id)?.state;
    const { game } = this.#find(code ?? (current?.game.kind === 'bingo' ? current.code : HALL_CODE), origin).state;
    if (game.kind !== 'bingo') throw new Refusal('wrong-game', `That room is a ${game.kind}, not a Bingo hall.`);
    const hall = game as Hall;
    return { state: hall.state, gameNumber: hall.gameNumber, status: statusOf(hall) };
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

  #find(code: string, origin: string | undefined): LiveRoom {
    // Checked first, or a right guess would still get through.
    this.#wrongCodes.check(origin);
    const room = this.#directory.find(code);
    if (room) return room;
    this.#wrongCodes.spend(origin);
    throw unknownRoom();
  }

  #open(kind: RoomKind, opening: Omit<Opening, 'code'>): LiveRoom {
    const code = this.#directory.freeCode();
    const game = ROOM_GAMES[kind].open({ ...opening, code }, this.#supplies);
    if (game instanceof Refusal) throw game;
    return this.#directory.open(code, game, opening.hostId, opening.options.listed ?? false);
  }

  async #enter(room: LiveRoom, { id, name }: Player, watch: boolean, cards?: number): Promise<Result<'room.join'>> {
    await room.send({ type: 'join', by: id, name, watch, cards });
    await room.settled();
    const { game } = room.state;
    return { room: room.view(id), ...ROOM_GAMES[game.kind].welcome?.(game, id) };
  }

  #refuseIfElsewhere({ id }: Player, destination?: LiveRoom): void {
    const current = this.#directory.roomOf(id);
    if (!current || current === destination) return;
    throw new Refusal('in-a-room', `You are in room ${current.state.code}. One room at a time: leave it first.`);
  }
}
