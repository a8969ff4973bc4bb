import { EventEmitter, on } from 'node:events';
import { COMMONEST_FIRST } from '../../../bench/letters.ts';
import { REPLY_TIMEOUT_MS } from './player.ts';
import { dial, overTcp } from './transports.ts';

/** One connection and one game, with every reply held to the one before. */
export async function playClassic(part) {
  const heard = new EventEmitter();
  const lines = on(heard, 'line');
  const hear = (line) => heard.emit('line', line);
  const cut = ({ message }) => {
    hear(message);
    hear('');
  };
  const transport = dial(overTcp, part, { opened() {}, received: hear, closed: cut });

  /** Undefined if the session has ended. */
  async function reply() {
    const timer = setTimeout(cut, REPLY_TIMEOUT_MS, { message: 'no reply in time' });
    const [first, second] = [(await lines.next()).value[0], (await lines.next()).value[0]];
    clearTimeout(timer);
    const lives = /^You have (\d+) lives left\.$/.exec(second)?.[1];
    if (lives) return { cells: first.split(' '), lives: Number(lives) };
    if (second === 'Want to play again?') return { cells: [.../'(.*)'$/.exec(first)[1].toLowerCase()], over: true };
    transport.blame(first);
  }

  let board = await reply();
  for (const letter of COMMONEST_FIRST) {
    if (!board || board.over || !part.going()) break;
    await part.think();
    const since = Date.now();
    transport.send(letter);
    const next = await reply();
    if (next) part.played(since);
    if (next && !follows(board, letter, next)) {
      const what = `guessed ${letter} on ${JSON.stringify(board)} and got ${JSON.stringify(next)}`;
      part.ledger.trouble('changed', { who: part.name, what, since });
    }
    board = next;
  }
  transport.close();
}

function follows(before, letter, { cells, lives, over }) {
  const kept = before.cells.every((cell, at) => cell === cells[at] || (cell === '-' && (over || cells[at] === letter)));
  const cost = cells.includes(letter) ? 0 : 1;
  return kept && cells.length === before.cells.length && (over || lives === before.lives - cost);
}
