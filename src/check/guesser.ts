import type { Game } from './game.ts';

/** Roughly by how many English words have each. */
const COMMON_FIRST = [...'eiarntoslcupdmhgybfvkwzxqj'];

export type Aim = 'win' | 'loss';

/** Chooses letters. It trusts the words that this server has used, then a dictionary, then letter frequency. */
export class Guesser {
  readonly seen = new Set<string>();
  readonly #dictionary: readonly string[];

  constructor(dictionary: readonly string[]) {
    this.#dictionary = dictionary;
  }

  /** Undefined once the alphabet is used up. */
  next({ board: { cells }, tried }: Game, aim: Aim): string | undefined {
    const fits = (word: string): boolean =>
      word.length === cells.length &&
      cells.every((cell, at) => (cell === null ? !tried.has(word.charAt(at)) : cell.toLowerCase() === word[at]));
    const known = [...this.seen].filter(fits);
    const likely = known.length > 0 ? known : this.#dictionary.filter(fits);
    const ranked = COMMON_FIRST.filter((letter) => !tried.has(letter))
      .map((letter) => ({ letter, count: likely.filter((word) => word.includes(letter)).length }))
      .sort((a, b) => b.count - a.count);
    return ranked.at(aim === 'win' ? 0 : -1)?.letter;
  }
}
