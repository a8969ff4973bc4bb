import type { Deadline, Step } from '../../games/machine.ts';
import { ROOM_GAMES } from '../../games/registry.ts';
import { roomMachine } from '../../games/room/machine.ts';
import { notInRoom } from '../../games/room/refusals.ts';
import { isOnline, OPERATOR, type Supplies } from '../../games/room/rules.ts';
import type { Room, RoomCommand, RoomResult } from '../../games/room/state.ts';
import { roomViews, wholeView } from '../../games/room/views.ts';
import { Refusal } from '../../protocol/errors.ts';
import type { RoomView } from '../../protocol/room-views.ts';
import { Actor, type Snapshot } from '../actor.ts';
import type { Audience } from '../contract.ts';
import { Broadcaster } from './broadcaster.ts';

const FAREWELLS = { kicked: 'You have been removed from the room.', closed: 'The room has closed.' };

export interface SavedRoom extends Snapshot<Room> {
  /** Of its latest event. */
  readonly seq: number;
}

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

  constructor({ seq, ...snapshot }: SavedRoom, around: RoomSurroundings) {
    this.#around = around;
    this.#broadcaster = new Broadcaster(around.audience, () => ({ state: this.state, now: this.now() }), seq);
    this.#actor = new Actor(roomMachine, snapshot, {
      failed: around.failed,
      stepped: (step, command, before) => this.#stepped(step, command, before),
    });
    this.#seeToChores();
  }

  now(): number {
    return this.#actor.now();
  }

  async suspend(): Promise<SavedRoom> {
    // One more, for a view that is still being gathered.
    return { ...(await this.#actor.stop()), seq: this.#broadcaster.seq + 1 };
  }

  /** Marks as away whoever the room believes to be connected, but is not. */
  async rollCall(): Promise<void> {
    const absent = this.state.members.filter((member) => isOnline(member) && !this.#around.audience.reaches(member.id));
    await Promise.all(absent.map(({ id }) => this.send({ type: 'drop', by: id })));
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
    return wholeView(roomViews(this.state, this.#broadcaster.seq, this.now()), member);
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
    this.#seeToChores();
  }

  #seeToChores(): void {
    if (ROOM_GAMES[this.state.game.kind].chore) this.#chores ??= this.#doChores();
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
