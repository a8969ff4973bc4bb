import { execFile } from 'node:child_process';
import { appendFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { builtFile } from '../../src/built.ts';
import { MAX_ENTRIES } from '../../src/words/limits.ts';
import { withFolder } from '../process.ts';
import type { Progress } from '../progress.ts';
import type { Report, Settings } from '../scenario.ts';
import { ErrorTally, ratio } from '../statistics.ts';
import type { Column, Row } from '../table.ts';
import type { Loaded } from './load.ts';

const SECONDS_PER_ENTRY = 1e-5;
const PIECE = 10_000;

const COLUMNS: readonly Column[] = [
  { key: 'format', title: ['', 'Format'] },
  { key: 'entries', title: ['', 'Entries'], digits: 0 },
  { key: 'fileMib', title: ['File', 'MiB'], digits: 1 },
  { key: 'ms', title: ['Time', 'ms'], digits: 0 },
  { key: 'timeRatio', title: ['Time', 'ratio'], digits: 1 },
  { key: 'peakMib', title: ['Peak', 'MiB'], digits: 0 },
  { key: 'memoryRatio', title: ['Peak', 'ratio'], digits: 1 },
];

/** Eight letters, different for every index. */
const wordAt = (index: number): string =>
  (index + 26 ** 7).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)));

const FORMATS: Readonly<Record<string, (word: string) => string>> = {
  txt: (word) => `${word}\n`,
  csv: (word) => `${word},"a clue, of the usual length"\n`,
};

/** In pieces, because on Linux a child starts with its parent's peak of memory. */
function writeList(path: string, entries: number, line: (word: string) => string): void {
  for (let from = 0; from < entries; from += PIECE) {
    const length = Math.min(PIECE, entries - from);
    appendFileSync(path, Array.from({ length }, (_, index) => line(wordAt(from + index))).join(''));
  }
}

async function loadInChild(path: string): Promise<Loaded> {
  const { stdout } = await promisify(execFile)(process.execPath, [builtFile('bench-words-worker.js'), path]);
  return JSON.parse(stdout);
}

/** Loads the longest list that is allowed, and one a tenth as long. */
export async function words(_: Settings, progress: Progress, most = MAX_ENTRIES): Promise<Report> {
  const errors = new ErrorTally();
  const rows: Row[] = [];
  await withFolder(async (folder) => {
    progress.plan(2 * Object.keys(FORMATS).length);
    for (const [format, line] of Object.entries(FORMATS)) {
      let shorter: Loaded | undefined;
      for (const entries of [most / 10, most]) {
        progress.step(`${entries.toLocaleString('en')} entries of ${format}`, entries * SECONDS_PER_ENTRY);
        const path = join(folder, `${entries}.${format}`);
        writeList(path, entries, line);
        const loaded = await loadInChild(path);
        if (loaded.entries !== entries) errors.add(`Of ${entries} entries, ${loaded.entries} were loaded.`);
        shorter ??= loaded;
        rows.push({
          format,
          entries: loaded.entries,
          fileMib: ratio(statSync(path).size, 2 ** 20),
          ms: Math.round(loaded.ms),
          timeRatio: ratio(loaded.ms, shorter.ms),
          peakMib: ratio(loaded.peakBytes, 2 ** 20),
          memoryRatio: ratio(loaded.peakBytes, shorter.peakBytes),
        });
      }
    }
  });
  const notes = [
    'Ratios are to the shorter list of the same format: 10 is in proportion.',
    ...(errors.first ? [`The first error: ${errors.first}`] : []),
  ];
  return { columns: COLUMNS, rows, notes, errors: errors.count };
}
