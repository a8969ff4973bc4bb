import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createBlocklist } from '../src/words/blocklist.ts';
import type { PackIndex } from '../src/words/built-in.ts';
import { createPack } from '../src/words/pack.ts';
import { readBlocklist } from './blocklist.ts';
import { RECIPES } from './recipes.ts';
import { notices } from './sources.ts';

/** Writes a file per pack, their index and their sources' notices. */
export async function buildPacks(sourceDir: string, outDir: string): Promise<void> {
  const blocked = readBlocklist(await readFile(join(sourceDir, 'blocked-in-packs.txt'), 'utf8'));
  const index: PackIndex = [];
  await mkdir(outDir, { recursive: true });
  for (const { name, title, language, entries } of RECIPES) {
    const allowed = entries(sourceDir).filter(({ word }) => !blocked.has(word.toLowerCase()));
    const { text, size, alphabet } = createPack(name, language, allowed);
    await writeFile(join(outDir, `${name}.txt`), text);
    index.push({ name, title, language, size, alphabet });
  }
  const everywhere = (await readFile(join(sourceDir, 'blocked-everywhere.txt'), 'utf8')).replace(/#.*/g, '');
  const phrases = everywhere.match(/[^\s,][^\n,]*/g) ?? [];
  await writeFile(join(outDir, 'blocklist.json'), JSON.stringify([...createBlocklist(phrases)]));
  await writeFile(join(outDir, 'index.json'), JSON.stringify(index));
  await writeFile(join(outDir, 'NOTICES.txt'), notices());
}
