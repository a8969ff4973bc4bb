import { cuss } from 'cuss';
import { readSource } from './sources.ts';

/** The words that no pack may hold: two public lists, and the text of blocklist.txt. */
export function readBlocklist(additions: string): Set<string> {
  const naughty: string[] = JSON.parse(readSource('naughty-words', 'en.json'));
  // cuss gives 0 to words that are seldom meant badly, such as `adult`.
  const cusses = Object.entries(cuss).flatMap(([word, rating]) => (rating >= 1 ? [word] : []));
  const own = additions.replace(/#.*/g, '').match(/\S+/g) ?? [];
  return new Set([...naughty, ...cusses, ...own].map((word) => word.toLowerCase()));
}
