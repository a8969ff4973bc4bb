import type { Entry } from '../src/words/pack.ts';
import { englishEntries } from './english.ts';

export interface Recipe {
  readonly name: string;
  readonly title: string;
  readonly language: string;
  /** Distinct entries, before the blocklist is applied. `sourceDir` is this folder. */
  entries(sourceDir: string): readonly Entry[];
}

/** To add a pack, add its recipe here. */
export const RECIPES: readonly Recipe[] = [
  {
    name: 'classic',
    title: 'English, A to E',
    language: 'en',
    entries: () => englishEntries().filter(({ word }) => /^[a-e]/.test(word)),
  },
  { name: 'en', title: 'English', language: 'en', entries: englishEntries },
];
