import type { Reply } from '../../src/protocol/classic.ts';
import { fold, graphemes } from '../../src/words/letters.ts';

const LIVES = 10;
const HIDDEN = '-';
const LIVES_LEFT = /^You have (\d+) (?:lives|life) left/;
const ENDING = /^(Congratulations|Sorry)\b[^']*'(.+)'/;

const letterOf = (cell: string): string | undefined => fold(cell, 'en');

/** Follows one game without knowing its word, and throws at the first reply that breaks the rules. */
export class Referee {
  #reply: Reply;
  #board: readonly string[];
  #lives = LIVES;
  #guessed = '';

  constructor(opening: Reply) {
    this.#reply = opening;
    this.#require(!opening[0].startsWith('Sorry,'), 'the connection was refused');
    this.#board = opening[0].trim().split(' ');
    this.#require(this.#livesShown() === LIVES, `a game should start with ${LIVES} lives`);
    this.#require(this.#board.includes(HIDDEN) && !this.#board.some(letterOf), 'a game should start hidden');
  }

  /** Checks the reply to a letter that has not been tried before. */
  check(letter: string, reply: Reply): 'playing' | 'over' {
    this.#reply = reply;
    this.#guessed += letter;
    const over = reply[1].startsWith('Want to play again');
    if (over) this.#checkEnding(letter);
    else this.#checkBoard(letter);
    return over ? 'over' : 'playing';
  }

  #checkBoard(letter: string): void {
    const lives = this.#livesShown();
    const board = this.#reply[0].trim().split(' ');
    this.#require(board.length === this.#board.length, 'the word changed its length');

    let hit = false;
    for (const [index, cell] of board.entries()) {
      if (cell === this.#board[index]) continue;
      this.#require(this.#board[index] === HIDDEN, 'a revealed letter changed');
      this.#require(letterOf(cell) === letter, 'a letter other than the guess was revealed');
      hit = true;
    }
    if (hit) this.#require(lives === this.#lives, 'a hit should cost no life');
    else this.#require(lives === this.#lives - 1, 'a miss should cost one life');
    this.#require(lives > 0 && board.includes(HIDDEN), 'the game should be over');
    this.#board = board;
    this.#lives = lives;
  }

  #checkEnding(letter: string): void {
    const [, verdict, word = ''] = ENDING.exec(this.#reply[0]) ?? [];
    this.#require(verdict !== undefined, 'the ending should name the word');
    const won = verdict === 'Congratulations';
    this.#require(won || this.#lives === 1, 'the game was lost with lives to spare');

    const cells = graphemes(word);
    this.#require(cells.length === this.#board.length, 'the word is not as long as the board');
    for (const [index, cell] of cells.entries()) {
      const shown = this.#board[index] ?? '';
      if (shown !== HIDDEN) this.#require(letterOf(cell) === letterOf(shown), 'the word disagrees with the board');
      else if (won) this.#require(letterOf(cell) === letter, 'the game was won with letters still hidden');
      // Accents are not folded here, because some languages count such a letter as one of its own.
      else this.#require(!this.#guessed.includes(cell.toLowerCase()), 'the word has a letter that was not revealed');
    }
  }

  #livesShown(): number {
    const match = LIVES_LEFT.exec(this.#reply[1]);
    this.#require(match !== null, 'the reply is not a board');
    return Number(match?.[1]);
  }

  #require(holds: boolean, fault: string): void {
    if (holds) return;
    const when = this.#guessed ? `after guessing ${[...this.#guessed].join(' ')}` : 'at the opening';
    throw new Error(`${fault}: got ${JSON.stringify(this.#reply.join('\n').slice(0, 200))} ${when}`);
  }
}
