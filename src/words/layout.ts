import { withoutListMark } from './clean.ts';
import { isFullHeader } from './header.ts';
import { TOP_ROWS } from './limits.ts';
import { contentLines, withoutComment } from './plain.ts';

export type Format = 'text' | 'table';

export interface Layout {
  readonly format: Format;
  readonly separator: string;
}

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_LINES = 1000;

const wordCount = (text = ''): number => text.match(/\S+/g)?.length ?? 0;

/** Works out from its first lines how a list is laid out. */
export function detectLayout(text: string, format?: Format): Layout {
  const lines = sampleLines(text);
  const separator = commonSeparator(lines);
  const rows = lines.map((line) => cellsOf(line, separator));
  if (format === 'table' && isOneRowOfWords(rows)) return { format: 'text', separator };
  return { format: format ?? (isTable(rows, separator) ? 'table' : 'text'), separator };
}

/** Lines without their list marks, comments and quotes, and with no separator left inside what was quoted. */
function sampleLines(text: string): string[] {
  const lines: string[] = [];
  for (const line of contentLines(text)) {
    const start = withoutListMark(withoutComment(line.text.slice(0, 1000)));
    lines.push(start.replace(/"([^"]*)"/g, (_, quoted: string) => quoted.replace(/[\t;,|]/g, ' ')));
    if (lines.length === SAMPLE_LINES) break;
  }
  return lines;
}

/** Only the first separator of each line counts, since a clue may hold any of the others. */
function commonSeparator(lines: readonly string[]): string {
  const firsts = lines.map((line) => /[\t;,|]/.exec(line)?.[0]);
  const votes = (separator: string): number => firsts.filter((first) => first === separator).length;
  return SEPARATORS.reduce((best, next) => (votes(next) > votes(best) ? next : best), ',');
}

/** Empty cells and row numbers say nothing about the layout. */
function cellsOf(line: string, separator: string): string[] {
  return line
    .split(separator)
    .map((cell) => cell.trim())
    .filter((cell) => /\D/.test(cell));
}

function isOneRowOfWords(rows: readonly string[][]): boolean {
  const [cells = []] = rows;
  return rows.length === 1 && cells.length > 2 && !isFullHeader(cells) && cells.every((cell) => wordCount(cell) <= 2);
}

/** Tells `cat, a small pet` from `cat, dog, bird`: clues are wordier than their words. */
function isTable(rows: readonly string[][], separator: string): boolean {
  if (rows.slice(0, TOP_ROWS).some(isFullHeader)) return true;
  const split = rows.filter((cells) => cells.length > 1);
  if (split.length === 0) return false;
  if ((separator === '\t' || separator === '|') && split.every((cells) => cells.length === 2)) return true;
  const margin = split.length === 1 ? 2 : 1;
  const withClues = split.filter(([word, clue]) => wordCount(clue) >= wordCount(word) + margin).length;
  return withClues * 2 > split.length && withClues * 3 >= rows.length;
}
