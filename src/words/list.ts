import { Failure } from '../errors.ts';
import { cleanText, cleanWord, excerpt } from './clean.ts';
import type { Item } from './item.ts';
import { detectLayout, type Format } from './layout.ts';
import { fold, graphemes, lowerCase } from './letters.ts';
import { MAX_CLUE_UNITS, MAX_ENTRIES, MAX_WORD_LENGTH, MAX_WORD_UNITS, TOP_ROWS, tooManyEntries } from './limits.ts';
import type { Entry } from './pack.ts';
import { plainItems } from './plain.ts';
import { finish, type Steps } from './steps.ts';
import { tableItems } from './table.ts';

export interface Skipped {
  readonly line: number;
  /** Shortened, and safe to print. */
  readonly text: string;
  readonly reason: string;
}

export interface ParsedList {
  readonly entries: Entry[];
  readonly skipped: Skipped[];
  readonly duplicates: number;
}

export interface ListOptions {
  readonly language: string;
  /** Worked out from the text if it is not given. */
  readonly format?: Format;
  /** Says which words and clues may not be used. */
  readonly bars?: (text: string) => boolean;
}

/** Reads a user's list. Throws a Failure that gives the cause and the fix if there is nothing to play. */
export function parseList(text: string, options: ListOptions): ParsedList {
  return finish(parseListInSteps(text, options));
}

export function* parseListInSteps(text: string, { language, format, bars }: ListOptions): Steps<ParsedList> {
  const entries = new Map<string, Entry>();
  const skipped: Skipped[] = [];
  let duplicates = 0;
  const skip = (line: number, what: string, reason: string): void => {
    if (skipped.push({ line, text: excerpt(what), reason }) > MAX_ENTRIES + TOP_ROWS) throw tooManyEntries();
  };

  for (const item of itemsOf(text, format)) {
    yield;
    const word = cleanWord(item.text.slice(0, MAX_WORD_UNITS));
    const reason = item.skip ?? faultOf(item.text, word) ?? (bars?.(word) ? 'not allowed here' : undefined);
    if (reason) {
      skip(item.line, item.text, reason);
      continue;
    }
    const written = item.clue ?? '';
    const flaw =
      written.length > MAX_CLUE_UNITS
        ? `longer than ${MAX_CLUE_UNITS} characters`
        : bars?.(written) && 'not allowed here';
    if (flaw) skip(item.line, written, `a clue ${flaw}; its word is kept`);

    const key = lowerCase(word, language);
    const first = entries.get(key);
    const clue = first?.clue ?? (flaw ? '' : cleanText(written));
    const spelling = first?.word ?? word;
    entries.set(key, clue ? { word: spelling, clue } : { word: spelling });
    if (first) duplicates++;
    if (entries.size + duplicates > MAX_ENTRIES) throw tooManyEntries();
  }
  if (entries.size === 0) throw noWords(skipped[0]);
  return { entries: [...entries.values()], skipped, duplicates };
}

function itemsOf(written: string, format?: Format): Iterable<Item> {
  // A file that went through `cat` may have a byte-order mark on any line.
  const text = written.replaceAll('\ufeff', '').replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n');
  if (/^\s*(<!doctype|<html|<\?xml|[[{]\s*["{])/i.test(text.slice(0, 200))) {
    throw new Failure('It is HTML, XML or JSON. Save the words as CSV or plain text.');
  }
  // Excel's way to name the separator.
  const declared = /^"?sep=([^\n"])"?[\t;,]*(?=\n)/i.exec(text);
  if (declared?.[1]) return tableItems(text.slice(declared[0].length), declared[1]);
  const layout = detectLayout(text, format);
  return layout.format === 'table' ? tableItems(text, layout.separator) : plainItems(text);
}

function faultOf(written: string, word: string): string | undefined {
  const tooLong =
    written.length > MAX_WORD_UNITS || (word.length > MAX_WORD_LENGTH && graphemes(word).length > MAX_WORD_LENGTH);
  if (tooLong) return `longer than ${MAX_WORD_LENGTH} characters`;
  if (/(?!\s)\p{Cc}/u.test(written)) return 'holds a control character';
  if (word.includes('\ufffd')) return 'holds a damaged character';
  if (word.startsWith('```')) return 'a Markdown fence';
  if (!hasLetter(word)) return 'has no letters';
  return undefined;
}

/** Most words start with a letter, and those need no segmenting. */
function hasLetter(word: string): boolean {
  const isLetter = (grapheme: string): boolean => fold(grapheme, 'en') !== undefined;
  return isLetter(word.charAt(0)) || graphemes(word).some(isLetter);
}

function noWords(first?: Skipped): Failure {
  const cause = first ? `line ${first.line} was skipped (${first.reason})` : 'it is empty, or holds only comments';
  return new Failure(`It has no words: ${cause}. Write one word on each line.`);
}
