import type { Deadline, Step } from '../../games/machine.ts';
import { ROOM_GAMES } from '../../games/registry.ts';
import { roomMachine } from '../../games/room/machine.ts';
import { notInRoom } from '../../games/room/refusals.ts';
import { OPERATOR, type Supplies } from '../../games/room/rules.ts';
import type { Room, RoomCommand, RoomResult } from '../../games/room/state.ts';
import { roomViews, wholeView } from '../../games/room/views.ts';
import { Refusal } from '../../protocol/errors.ts';
import type { RoomView } from '../../protocol/room-views.ts';
import { Actor, now } from '../actor.ts';
import type { Audience } from '../contract.ts';
import { Broadcaster } from './broadcaster.ts';

const FAREWELLS = { kicked: 'You have been removed from the room.', closed: 'The room has closed.' };

export interface RoomSurroundings {
  readonly audience: Audience;
  readonly supplies: Supplies;
  joined(playerId: string, room: LiveRoom): void;
  left(playerId: string): void;
  closed(room: LiveRoom): void;
  failed(error: unknown): void;
}

/** A room's actor, with the voice that tells its members what happens and the hands that do its game's chores. */
export class LiveRoom {
  readonly #actor: Actor<Room, RoomCommand, RoomResult>;
  readonly #broadcaster: Broadcaster;
  readonly #around: RoomSurroundings;
  #watcher: (() => void) | undefined;
  #chores: Promise<void> | undefined;

  constructor(room: Room, around: RoomSurroundings) {
    this.#around = around;
    this.#broadcaster = new Broadcaster(around.audience, () => ({ state: this.state, now: now() }));
    this.#actor = new Actor(roomMachine, room, {
      failed: around.failed,
      stepped: (step, command, before) => this.#stepped(step, command, before),
    });
  }

  get state(): Room {
    return this.#actor.state;
  }

  async send(command: RoomCommand): Promise<RoomResult> {
    return (await this.#actor.send(command)).result;
  }

  /** Settles when the game has had all that it needs from outside, such as its players' cards. */
  async settled(): Promise<void> {
    await this.#chores;
  }

  watch(onChange: () => void): void {
    this.#watcher = onChange;
  }

  view(playerId: string): RoomView {
    const member = this.state.members.find(({ id }) => id === playerId);
    if (!member) throw notInRoom();
    return wholeView(roomViews(this.state, this.#broadcaster.seq, now()), member);
  }

  #stepped(
    { state, result: { gone = [] } }: Step<Room, RoomResult>,
    command: RoomCommand | Deadline,
    before: Room,
  ): void {
    if (command.type === 'join') this.#around.joined(command.by, this);
    for (const { id } of gone) this.#around.left(id);
    const reason = gone[0]?.reason;
    if (reason && reason !== 'left') {
      // Whoever closed the room hears of it in their reply.
      const told = gone.filter(({ id }) => !('by' in command) || id !== command.by).map(({ id }) => id);
      this.#broadcaster.dismiss(told, { event: 'room.left', code: state.code, reason, message: FAREWELLS[reason] });
    }
    if (state.closed) this.#around.closed(this);
    if (state.closed || state === before) return;
    this.#broadcaster.changed(before, state);
    this.#watcher?.();
    if (ROOM_GAMES[state.game.kind].chore) this.#chores ??= this.#doChores();
  }

  /** One a turn, so that a long job holds up nobody else. */
  async #doChores(): Promise<void> {
    try {
      for (;;) {
        await new Promise(setImmediate);
        const { game } = this.state;
        const move = ROOM_GAMES[game.kind].chore?.(game, this.#around.supplies);
        if (move === undefined) return;
        await this.send({ type: 'move', by: OPERATOR, move });
      }
    } catch (error) {
      if (!(error instanceof Refusal)) this.#around.failed(error);
    } finally {
      this.#chores = undefined;
    }
  }
}
