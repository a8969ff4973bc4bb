import { ROOM_GAMES } from '../../src/games/registry.ts';
import { roomMachine } from '../../src/games/room/machine.ts';
import { newRoom } from '../../src/games/room/state.ts';
import { roomViews, wholeView } from '../../src/games/room/views.ts';
import { Refusal } from '../../src/protocol/errors.ts';
import { roomSchema } from '../../src/protocol/room-views.ts';
import { alphabetFor } from '../../src/words/letters.ts';

export const WORDS = ['quiz', 'jump', 'wax'];
const spelling = { language: 'en', alphabet: alphabetFor('en') };

export const supplies = {
  random: () => 0.999,
  newId: () => 'id',
  draw: () => ({ pack: 'en', spelling, words: WORDS.map((word, n) => ({ word, clue: `clue ${n}` })) }),
  spelling: () => spelling,
  dictionary: () => new Set(WORDS),
};

/** A room on a fake clock, driven as its actor would. `log` holds every command that it accepted. */
export function openRoom(kind, options = {}, opening = {}) {
  const game = ROOM_GAMES[kind].open({ hostId: 'ann', options, ...opening }, supplies);
  const room = {
    now: 0,
    state: newRoom('ABC234', game, 'ann', false, 0),
    log: [],
    /** The result, or the code of the refusal. */
    send(command) {
      const step = roomMachine.reduce(room.state, command, room.now);
      if (step instanceof Refusal) return step.code;
      room.log.push({ command, at: room.now });
      room.state = step.state;
      return step.result;
    },
    join: (by, watch = false) => room.send({ type: 'join', by, name: by, watch }),
    move(by, request) {
      const move = ROOM_GAMES[kind].prepare?.(room.state.game, request, supplies) ?? request;
      const result = room.send({ type: 'move', by, move });
      return result.reply ?? result;
    },
    guess: (by, ...texts) => texts.map((text) => room.move(by, { type: 'guess', text })).at(-1),
    pass(ms) {
      const until = room.now + ms;
      for (
        let steps = 0, due = roomMachine.deadline(room.state);
        due <= until;
        due = roomMachine.deadline(room.state)
      ) {
        if (steps++ > 5000) throw new Error('The room is stuck on a deadline.');
        room.now = Math.max(room.now, due);
        room.send({ type: 'deadline' });
      }
      room.now = until;
    },
    view(id) {
      const member = room.state.members.find((one) => one.id === id);
      return member && roomSchema.parse(wholeView(roomViews(room.state, 0, room.now), member));
    },
  };
  return room;
}
