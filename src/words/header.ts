const WORD_NAMES =
  'words?|terms?|entry|entries|answers?|phrases?|vocab|vocabulary|wort|wörter|begriff|palabras?|mots?|parol[ae]|palavras?|kelime|слово';
const CLUE_NAMES =
  'clues?|hints?|definitions?|meanings?|descriptions?|hinweis|tipp|bedeutung|pistas?|definición|indice|définition|indizio|dica|ipucu|подсказка';

// The name alone, or as in `Spelling word`, `Clue (optional)` and `word_en`.
const label = (names: string): RegExp =>
  new RegExp(`^(?:(?!the )\\p{L}{3,20}[ _])?(?:${names})(?: ?[(_].{0,30}|:)?$`, 'iu');
const WORD = label(WORD_NAMES);
const CLUE = label(CLUE_NAMES);

export interface Columns {
  readonly word: number;
  readonly clue: number;
}

/** The columns that a row names, if it reads like a header. `word,a unit of language` does not. */
export function headerColumns(cells: readonly string[]): Columns | undefined {
  const word = cells.findIndex((cell) => WORD.test(cell));
  const clue = cells.findIndex((cell) => CLUE.test(cell));
  if (word >= 0 && clue >= 0) return { word, clue };
  if (cells.some((cell) => cell.includes(' ') && !WORD.test(cell) && !CLUE.test(cell))) return undefined;
  if (word >= 0) return { word, clue: word + 1 };
  return clue > 0 ? { word: clue - 1, clue } : undefined;
}

/** Whether a row names both columns, which no row of entries is likely to do. */
export function isFullHeader(cells: readonly string[]): boolean {
  return cells.some((cell) => WORD.test(cell)) && cells.some((cell) => CLUE.test(cell));
}
