import { isDeepStrictEqual } from 'node:util';
import { nextLetter } from '../../../bench/letters.ts';
import { DIFFICULTY_NAMES } from '../../../src/protocol/terms.ts';
import { boardFollows, difference } from './continuity.ts';
import { Interrupted, Player, unlessInterrupted } from './player.ts';

const GAMES_A_SITTING = 12;

/** One sitting. Half of the time the same player comes back for the next. */
export async function playSolo(part) {
  const player = new Player(part, part.number % 2 === 0);
  const { ledger, name: who } = part;
  let known;
  let knownAt;
  let greetings = [];
  player.onResumed = ({ game, score }) => greetings.push({ game, score });

  /** Whatever a reconnection showed must be the run as it was before this move, or as it is after. */
  async function move(type, fields) {
    const begunAt = Date.now();
    const [before, since] = [known, knownAt];
    const reply = await player.move(type, fields);
    const { game, score, saved } = reply;
    const over = game.status !== 'playing';
    if (over) ledger.result({ gameId: game.id, playerId: player.id, won: game.status === 'won', saved, score });
    known = { game: over ? undefined : game, score };
    knownAt = begunAt;

    const changed = (what) => ledger.trouble('changed', { who, what, since });
    for (const greeting of greetings) {
      ledger.count('solo runs compared over a reconnection');
      if (!isDeepStrictEqual(greeting, known) && !isDeepStrictEqual(greeting, before)) {
        changed(`came back to ${difference(before, greeting)}`);
      }
    }
    greetings = [];
    if (score !== before.score + (game.points ?? 0)) changed(`went from ${before.score} points to ${score}`);
    if (type === 'guess' && !boardFollows(before.game, fields.text, reply)) changed(`got a wrong board for a guess`);
    part.played(begunAt);
  }

  try {
    knownAt = Date.now();
    const { game, score } = await player.hello(part.token);
    known = { game, score };
    part.token = part.random() < 0.5 ? player.token : undefined;
    for (let games = 0; games < GAMES_A_SITTING && part.going(); games++) {
      if (!known.game) await move('start', { difficulty: DIFFICULTY_NAMES[games % DIFFICULTY_NAMES.length] });
      while (known.game) {
        await part.think();
        await move('guess', { text: nextLetter(known.game.tried), gameId: known.game.id });
      }
    }
  } catch (error) {
    if (error instanceof Interrupted && known?.game) ledger.inDoubt(known.game.id);
    unlessInterrupted(error);
  } finally {
    await player.quit();
  }
}
