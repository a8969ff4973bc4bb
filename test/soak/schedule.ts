import { shuffled } from '../../src/games/shuffle.ts';

const OPENING_GAP_MS = 5000;
const LAST_LIFE_GAP_MS = 12_000;

/** These end the process or all its workers, and any leak with them. */
const RENEWING = ['restart', 'kill -9', 'failed boot'];

/**
 * The first third has every fault, and ends with a restart. The server then lives to the end, through the faults
 * that leave its memory to be measured. Times count from the start of each part.
 */
export function schedule(faults, durationMs, random) {
  function deal(names, count, spanMs) {
    const deck = [];
    while (deck.length < count) deck.push(...shuffled(names, random));
    return deck.slice(0, count).map((fault, slot) => ({ fault, atMs: ((slot + random()) * spanMs) / count }));
  }
  const thirdMs = durationMs / 3;
  const opening = deal(faults, Math.max(faults.length, Math.floor(thirdMs / OPENING_GAP_MS)), thirdMs);
  const milder = faults.filter((fault) => !RENEWING.includes(fault));
  return {
    opening: [...opening, { fault: 'restart', atMs: thirdMs }],
    lastLife: deal(milder, Math.floor((2 * thirdMs) / LAST_LIFE_GAP_MS), 2 * thirdMs),
  };
}
