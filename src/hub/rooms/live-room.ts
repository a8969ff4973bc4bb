import { roomMachine } from '../../games/room/machine.ts';
import { notInRoom } from '../../games/room/refusals.ts';
import type { Room, RoomCommand, RoomResult } from '../../games/room/state.ts';
import { roomViews, wholeView } from '../../games/room/views.ts';
import type { RoomView } from '../../protocol/room-views.ts';
import { Actor, now } from '../actor.ts';
import type { Audience } from '../contract.ts';
import { Broadcaster } from './broadcaster.ts';

const FAREWELLS = { kicked: 'The host has removed you from the room.', closed: 'The room has closed.' };

export interface RoomHooks {
  joined(playerId: string, room: LiveRoom): void;
  left(playerId: string): void;
  closed(room: LiveRoom): void;
  failed(error: unknown): void;
}

/** A room's actor, with the voice that tells its members what happens. */
export class LiveRoom {
  readonly #actor: Actor<Room, RoomCommand, RoomResult>;
  readonly #broadcaster: Broadcaster;

  constructor(room: Room, audience: Audience, hooks: RoomHooks) {
    this.#broadcaster = new Broadcaster(audience, () => ({ state: this.state, now: now() }));
    this.#actor = new Actor(roomMachine, room, {
      failed: hooks.failed,
      stepped: ({ state, result: { gone = [] } }, command, before): void => {
        if (command.type === 'join') hooks.joined(command.by, this);
        for (const { id } of gone) hooks.left(id);
        // Whoever closed the room hears of it in their reply.
        const told = gone.filter(({ id }) => !('by' in command) || id !== command.by).map(({ id }) => id);
        const reason = gone[0]?.reason;
        if (reason && reason !== 'left') {
          this.#broadcaster.dismiss(told, { event: 'room.left', code: state.code, reason, message: FAREWELLS[reason] });
        }
        if (state.closed) hooks.closed(this);
        else if (state !== before) this.#broadcaster.changed(state);
      },
    });
  }

  get state(): Room {
    return this.#actor.state;
  }

  async send(command: RoomCommand): Promise<RoomResult> {
    return (await this.#actor.send(command)).result;
  }

  view(playerId: string): RoomView {
    const member = this.state.members.find(({ id }) => id === playerId);
    if (!member) throw notInRoom();
    return wholeView(roomViews(this.state, this.#broadcaster.seq, now()), member);
  }
}
