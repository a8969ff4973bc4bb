import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

const WORDS = ['assume', 'banana', 'letter', 'cat', 'mississippi', 'rhythm', 'keeper'];

/** Listens on a free port until `finished` runs its callback. */
export async function listen(finished, onSocket) {
  const sockets = new Set();
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on('error', () => {}));
    onSocket(socket, crash);
  });
  function crash() {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
  finished(crash);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

/** A correct server, but for its `quirks`. It deals its words in turn, so that no test depends on luck. */
export function studentServer(finished, quirks = {}) {
  const { words = WORDS, lives = 10, missCost = 1, hitCost = 0, repeatCost = 0, lastLife = 0 } = quirks;
  const { text = (reply) => reply, write = (socket, reply) => socket.write(reply) } = quirks;
  const { letterOf = (line) => line.toLowerCase(), named = (word) => word } = quirks;
  const { shows = (game, at) => game.asked.has(game.word[at]) || !/\p{L}/u.test(game.word[at]) } = quirks;
  const shared = {};
  let dealt = 0;
  let queue = Promise.resolve();

  function play(socket, crash) {
    const fresh = { word: quirks.deal?.() ?? words[dealt++ % words.length], lives, asked: new Set(), over: false };
    const game = quirks.shares ? Object.assign(shared, fresh) : fresh;
    quirks.start?.(game, shared);
    let over = false;
    const reply = () => {
      const cells = [...game.word].map((letter, at) => (shows(game, at) ? letter : '-'));
      const won = quirks.won?.(cells, game) ?? [...game.word].every((_, at) => shows(game, at));
      over = won || game.lives <= lastLife;
      const line = won
        ? `Congratulations! The correct word was indeed '${named(game.word, 'win')}'`
        : `Sorry, you have used up all ${lives} of your lives. The correct word was '${named(game.word, 'loss')}'`;
      const board = `${cells.join(' ')}\nYou have ${game.lives} lives left.\n`;
      write(socket, text(over ? `${line}\nWant to play again?\n` : board, game));
      if (over && quirks.closes) socket.end();
    };
    const lines = createInterface({ input: socket }).on('error', () => {});
    lines.on('line', (line) => {
      if (over) return socket.end();
      const letter = letterOf(line);
      if (game.asked.has(letter)) quirks.onRepeat?.(game, letter);
      if (game.asked.has(letter)) game.lives -= repeatCost;
      else if (letter) game.lives -= game.word.includes(letter) ? hitCost : missCost;
      game.asked.add(letter);
      reply();
    });
    socket.on('close', (reset) => !over && quirks.onVanish?.(crash, reset));
    reply();
  }

  return listen(finished, (socket, crash) => {
    if (!quirks.serial) return play(socket, crash);
    const closed = new Promise((resolve) => socket.on('close', resolve));
    queue = queue.then(() => play(socket, crash)).then(() => closed);
  });
}
