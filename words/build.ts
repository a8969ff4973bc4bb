import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isBlocked } from '../src/words/blocklist.ts';
import type { PackIndex } from '../src/words/built-in.ts';
import { createPack } from '../src/words/pack.ts';
import { packBlocklist, playersBlocklist } from './blocklist.ts';
import { dictionaryKeys } from './english.ts';
import { RECIPES } from './recipes.ts';
import { notices } from './sources.ts';

/** Writes a file per pack, their index, their sources' notices, the duels' dictionary and the blocklist for players' text. */
export async function buildPacks(sourceDir: string, outDir: string): Promise<void> {
  const index: PackIndex = [];
  await mkdir(outDir, { recursive: true });
  for (const { name, title, language, entries } of RECIPES) {
    const blocked = packBlocklist(sourceDir, language);
    const allowed = entries(sourceDir, blocked).filter(({ word }) => !isBlocked(word, blocked));
    const { text, size, alphabet } = createPack(name, language, allowed);
    await writeFile(join(outDir, `${name}.txt`), text);
    index.push({ name, title, language, size, alphabet });
  }
  await writeFile(join(outDir, 'index.json'), JSON.stringify(index));
  await writeFile(join(outDir, 'en.dictionary'), dictionaryKeys().join('\n'));
  await writeFile(join(outDir, 'blocklist.json'), JSON.stringify([...playersBlocklist(sourceDir)]));
  await writeFile(join(outDir, 'NOTICES.txt'), notices());
}
