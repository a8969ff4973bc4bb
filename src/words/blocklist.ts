import { readPackFile } from './built-in.ts';

/** Words and phrases as `wordsIn` spells them. Plain data, so it can be passed to a worker thread. */
export type Blocklist = ReadonlySet<string>;

const MAX_PHRASE_WORDS = 5;

/** The runs of letters, without case, accents or invisible characters. NFKD also undoes wide and bold letters. */
export function wordsIn(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();
  return (
    plain
      .replaceAll('ß', 'ss')
      .replaceAll('ı', 'i')
      .match(/\p{L}+/gu) ?? []
  );
}

export function createBlocklist(phrases: readonly string[]): Blocklist {
  return new Set(phrases.map((phrase) => wordsIn(phrase).join(' ')));
}

/** The slurs and obscenities that players may not show each other. The packs are filtered by a much wider list. */
export function loadBlocklist(): Blocklist {
  return new Set(JSON.parse(readPackFile('blocklist.json').toString()));
}

/** Whether the text holds a listed word or phrase. Part of a word does not count, so Scunthorpe passes. */
export function isBlocked(text: string, blocklist: Blocklist): boolean {
  const words = wordsIn(text);
  return words.some((_, start) => {
    let phrase = '';
    return words.slice(start, start + MAX_PHRASE_WORDS).some((word) => {
      phrase = phrase ? `${phrase} ${word}` : word;
      return blocklist.has(phrase);
    });
  });
}
