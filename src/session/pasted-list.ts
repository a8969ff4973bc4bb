import { Failure } from '../errors.ts';
import type { CreateRequest } from '../hub/contract.ts';
import { Refusal } from '../protocol/errors.ts';
import { MAX_LIST_BYTES } from '../protocol/terms.ts';
import { type Blocklist, isBlocked } from '../words/blocklist.ts';
import { alphabetOf } from '../words/letters.ts';
import { parseList } from '../words/list.ts';

const MAX_REPORTED = 100;

/** Reads a host's own words. Others will see them, so they and their clues must pass the blocklist. */
export function readPastedList(text: string, language: string, blocklist: Blocklist): CreateRequest['list'] | Refusal {
  if (Buffer.byteLength(text) > MAX_LIST_BYTES) {
    return new Refusal('bad-list', `That list is too long: the limit is ${MAX_LIST_BYTES / 1024} KiB.`);
  }
  try {
    const { entries, skipped, duplicates } = parseList(text, { language, bars: (part) => isBlocked(part, blocklist) });
    const words = entries.map(({ word }) => word);
    return {
      words: entries,
      spelling: { language, alphabet: alphabetOf(words, language) },
      report: {
        words: words.length,
        duplicates,
        skippedCount: skipped.length,
        skipped: skipped.slice(0, MAX_REPORTED),
      },
    };
  } catch (error) {
    if (error instanceof Failure) return new Refusal('bad-list', `That list cannot be used. ${error.message}`);
    throw error;
  }
}
