import { readFileSync } from 'node:fs';
import { builtFile } from '../built.ts';
import { errorCode, Failure } from '../errors.ts';
import type { Pack } from './pack.ts';

export interface PackSummary {
  readonly name: string;
  readonly title: string;
  readonly language: string;
  readonly size: number;
}

/** The content of index.json. The alphabet is stored so that loading a pack parses none of its entries. */
export type PackIndex = (PackSummary & Pick<Pack, 'alphabet'>)[];

function readBuilt(name: string): Buffer {
  const path = builtFile(`packs/${name}`);
  try {
    return readFileSync(path);
  } catch (error) {
    throw new Failure(`Cannot read the built-in word packs at ${path} (${errorCode(error)}). Install hangman again.`);
  }
}

const readIndex = (): PackIndex => JSON.parse(readBuilt('index.json').toString());

export function listPacks(): PackSummary[] {
  return readIndex().map(({ name, title, language, size }) => ({ name, title, language, size }));
}

export function builtInPack(name: string): Pack | undefined {
  const found = readIndex().find((pack) => pack.name === name);
  if (!found) return undefined;
  const { language, alphabet, size } = found;
  const bytes = readBuilt(`${name}.txt`);
  const text = new Uint8Array(new SharedArrayBuffer(bytes.length));
  text.set(bytes);
  const starts = new Uint32Array(new SharedArrayBuffer(4 * (size + 1)));
  for (let line = 1; line <= size; line++) starts[line] = text.indexOf(10, starts[line - 1]) + 1;
  return { name, language, alphabet, size, text, starts };
}
