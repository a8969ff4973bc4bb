import type { ListReport } from '../../protocol/room-messages.ts';
import { MAX_LIST_BYTES } from '../../protocol/terms.ts';
import { count } from '../wording.ts';

/** A server hangs up on a line of more than 64 KiB. The rest of the request fits in what this leaves. */
const MAX_ESCAPED_BYTES = 63 * 1024;

export const LIST_TOO_LONG = `That list is too long: the limit is ${MAX_LIST_BYTES / 1024} KiB. Use a part of it.`;

const bytesIn = (text: string): number => new TextEncoder().encode(text).length;

/** Why a host's own list cannot be sent, if it cannot. */
export function listProblem(text: string): string | undefined {
  if (text.trim() === '') return 'That list is empty. Write one word on each line.';
  if (bytesIn(text) > MAX_LIST_BYTES) return LIST_TOO_LONG;
  // In JSON, a line end, tab or quote takes two bytes.
  return bytesIn(JSON.stringify(text)) > MAX_ESCAPED_BYTES
    ? 'That list has too many lines to send. Use a part of it.'
    : undefined;
}

export const describeListText = (text: string): string =>
  count(text.split(/[\r\n]+/).filter((line) => line.trim()).length, 'line');

export function describeList({ words, duplicates, skippedCount }: ListReport): string {
  const parts = [
    count(words, 'word'),
    ...(duplicates > 0 ? [count(duplicates, 'repeat')] : []),
    ...(skippedCount > 0 ? [`${skippedCount} skipped`] : []),
  ];
  return `Your list: ${parts.join(', ')}.`;
}

export function skippedLines({ skipped, skippedCount }: ListReport): string[] {
  const unreported = skippedCount - skipped.length;
  return [
    ...skipped.map(({ line, text, reason }) => `Line ${line}, "${text}": ${reason}.`),
    ...(unreported > 0 ? [`And ${unreported} more.`] : []),
  ];
}
