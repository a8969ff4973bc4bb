import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtFile } from '../../src/built.ts';
import { listPacks, loadPack } from '../../src/words/load.ts';
import { createPack, entryAt } from '../../src/words/pack.ts';
import { scratch, scratchFile } from '../support/cli.ts';

const entriesOf = (pack) => Array.from({ length: pack.size }, (_, index) => entryAt(pack, index));
const wordsOf = (name) => entriesOf(loadPack(name).pack).map(({ word }) => word);

test('a built-in pack loads just as it was built, into shared memory', () => {
  for (const { name, language } of listPacks()) {
    const { pack } = loadPack(name, 'tr');
    expect(pack).toEqual(createPack(name, language, entriesOf(pack)));
    expect(pack.text.buffer).toBeInstanceOf(SharedArrayBuffer);
  }
});

test('en holds about 15,500 distinct dictionary forms, and classic is its A to E', () => {
  const en = wordsOf('en');
  expect(Math.abs(new Set(en).size - 15_500)).toBeLessThan(500);
  expect(en.filter((word) => !/^[a-z]{4,12}$/.test(word))).toEqual([]);
  expect(en).toEqual(expect.arrayContaining(['assume', 'color', 'spring', 'need', 'glass']));
  expect(wordsOf('classic')).toEqual(en.filter((word) => word < 'f'));
});

test('en has no inflected forms and no blocked words', () => {
  const en = new Set(wordsOf('en'));
  const unwanted = ['glasses', 'baked', 'running', 'cripple', 'midget', 'harlot', 'gipsy', 'bastard', 'cretin'];
  expect(unwanted.filter((word) => en.has(word))).toEqual([]);
});

test('the notices of the sources ship with the packs', () => {
  expect(readFileSync(builtFile('packs/NOTICES.txt'), 'utf8')).toMatch(/Kevin Atkinson.*Princeton.*Titus Wormer/s);
});

test('a file gives its name to its pack, and its extension says that it is a table', () => {
  const { pack } = loadPack(scratchFile('Tiere.CSV', 'Bär,bear\nMöwe,gull'), 'de');
  expect(pack).toMatchObject({ name: 'Tiere', language: 'de', size: 2 });
  expect(entryAt(pack, 1)).toEqual({ word: 'Möwe', clue: 'gull' });
});

test('a failure names the file, the cause and the fix', () => {
  expect(() => loadPack('english')).toThrow(/english\. There is no such file or pack.*classic, en/);
  expect(() => loadPack(scratch())).toThrow(/directory/);
  expect(() => loadPack(scratchFile('empty.txt', ''))).toThrow(/empty\.txt\. It has no words.*Write one word/);
});
