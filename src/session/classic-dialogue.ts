import { randomInt } from 'node:crypto';
import { drawUnseen } from '../games/draw.ts';
import { type Game, guess, mask, newGame } from '../games/hangman.ts';
import { boardReply, lossReply, type Reply, winReply } from '../protocol/classic.ts';
import { lowerCase } from '../words/letters.ts';
import { entryAt, type Pack } from '../words/pack.ts';

const LIVES = 10;

/** The two-line game. It lives and dies with its connection. */
export class ClassicDialogue {
  readonly #pack: Pack;
  /** Entries that this connection has had, so that playing again brings a new word. */
  #had: number[] = [];
  #game: Game;

  constructor(pack: Pack) {
    this.#pack = pack;
    this.#game = this.#deal();
  }

  get reply(): Reply {
    const game = this.#game;
    if (game.status === 'won') return winReply(game.word);
    if (game.status === 'lost') return lossReply(game.word, game.maxLives);
    return boardReply(
      mask(game).map((cell) => cell && lowerCase(cell, game.language)),
      game.lives,
    );
  }

  /** The reply to a line, or undefined if the player has had enough. */
  answer(line: string): Reply | undefined {
    if (this.#game.status === 'playing') this.#game = guess(this.#game, line).game;
    else if (/^y(es)?$/i.test(line.trim())) this.#game = this.#deal();
    else return undefined;
    return this.reply;
  }

  #deal(): Game {
    const { index, had } = drawUnseen(this.#pack.size, this.#had, randomInt(2 ** 32) / 2 ** 32);
    this.#had = had;
    return newGame(entryAt(this.#pack, index).word, this.#pack, LIVES);
  }
}
