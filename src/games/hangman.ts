import { type Cell, spell, wordKey } from '../words/letters.ts';

/** The longest guess, name or entry, in UTF-16 units. Checked first, because splitting long text into letters is slow. */
export const MAX_TEXT_LENGTH = 256;

export interface Spelling {
  readonly language: string;
  readonly alphabet: readonly string[];
}

export interface Game extends Spelling {
  readonly word: string;
  readonly cells: readonly Cell[];
  readonly maxLives: number;
  readonly lives: number;
  /** Letters and whole words, folded, in the order in which they were tried. */
  readonly tried: readonly string[];
  readonly status: 'playing' | 'won' | 'lost';
}

export type Flaw = 'empty' | 'not-letters' | 'not-in-alphabet' | 'wrong-length' | 'game-over';

export interface Turn {
  readonly game: Game;
  readonly outcome: 'hit' | 'miss' | 'repeat' | 'invalid';
  /** Why a guess is invalid. */
  readonly flaw?: Flaw;
}

export function newGame(word: string, { language, alphabet }: Spelling, lives: number): Game {
  return {
    word,
    cells: spell(word, language),
    language,
    alphabet,
    maxLives: lives,
    lives,
    tried: [],
    status: 'playing',
  };
}

export function guess(game: Game, text: string): Turn {
  const attempt = readAttempt(game, text.trim());
  if (typeof attempt !== 'string') return { game, outcome: 'invalid', flaw: attempt.flaw };
  if (game.tried.includes(attempt)) return { game, outcome: 'repeat' };

  const tried = [...game.tried, attempt];
  if (game.cells.some((cell) => cell.letter === attempt)) {
    const solved = game.cells.every((cell) => isShown(cell, tried));
    return { game: { ...game, tried, status: solved ? 'won' : 'playing' }, outcome: 'hit' };
  }
  if (attempt.length > 1 && attempt === wordKey(game.cells)) {
    return { game: { ...game, tried, status: 'won' }, outcome: 'hit' };
  }
  const lives = game.lives - 1;
  return { game: { ...game, tried, lives, status: lives === 0 ? 'lost' : 'playing' }, outcome: 'miss' };
}

/** What the player can see: a character or null per position. */
export function mask({ cells, tried, status }: Game): (string | null)[] {
  return cells.map((cell) => (status === 'won' || isShown(cell, tried) ? cell.text : null));
}

function isShown({ letter }: Cell, tried: readonly string[]): boolean {
  return letter === undefined || tried.includes(letter);
}

/** A guess as it is compared and remembered: one folded letter, or a word's key. */
function readAttempt(game: Game, text: string): string | { flaw: Flaw } {
  if (game.status !== 'playing') return { flaw: 'game-over' };
  if (text.length > MAX_TEXT_LENGTH) return { flaw: 'wrong-length' };
  const cells = spell(text, game.language);
  if (cells.length === 0) return { flaw: 'empty' };

  const letters = lettersOf(cells);
  if (letters.length === 0 || !cells.every((cell) => cell.letter || holdsMark(game, cell.text))) {
    return { flaw: 'not-letters' };
  }
  if (!letters.every((letter) => game.alphabet.includes(letter))) return { flaw: 'not-in-alphabet' };
  if (cells.length === 1) return letters.join('');

  const key = wordKey(cells);
  const fits = letters.length === lettersOf(game.cells).length || key.length === wordKey(game.cells).length;
  return fits ? key : { flaw: 'wrong-length' };
}

function lettersOf(cells: readonly Cell[]): string[] {
  return cells.map((cell) => cell.letter).filter((letter) => letter !== undefined);
}

/** A whole word may be typed with the entry's own spaces, digits and punctuation, as any keyboard writes them. */
function holdsMark(game: Game, mark: string): boolean {
  const kind = (text: string): string => text.replace(/[\s\p{Pd}]/u, ' ').replace(/[’‘ʼ`´]/, "'");
  return game.cells.some((cell) => kind(cell.text) === kind(mark));
}
