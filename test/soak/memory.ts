const MIB = 2 ** 20;

/** Resident memory also moves with the allocator's moods, so its bound is the looser. */
const allowedGrowth = (gauge, earlyMiB) => (gauge === 'resident' ? earlyMiB / 4 : 3);

const medianMiB = (samples) => samples.map(({ bytes }) => bytes / MIB).sort((a, b) => a - b)[samples.length >> 1];

/**
 * Compares each gauge's median over the second quarter of a server's life (the first is for warming up) with that
 * over the last quarter. A thread counts only if it was there from the start of the one to the end of the other.
 */
export function judgeMemory(samples, from, to) {
  const quarter = (to - from) / 4;
  const rows = [...new Set(samples.map(({ gauge }) => gauge))].flatMap((gauge) => {
    const within = (first, last) =>
      samples.filter(
        (one) => one.gauge === gauge && one.at >= from + first * quarter && one.at <= from + last * quarter,
      );
    const [early, late] = [within(1, 2), within(3, 4)];
    if ([within(0, 1), early, late].some(({ length }) => length === 0)) return [];
    const [earlyMiB, lateMiB] = [medianMiB(early), medianMiB(late)];
    return { gauge, earlyMiB, lateMiB, limitMiB: earlyMiB + allowedGrowth(gauge, earlyMiB) };
  });
  const messages = rows
    .filter(({ lateMiB, limitMiB }) => lateMiB > limitMiB)
    .map(({ gauge, earlyMiB, lateMiB }) => `${gauge} grew from ${earlyMiB.toFixed(1)} to ${lateMiB.toFixed(1)} MiB.`);
  if (rows.length === 0) messages.push('Memory was not measured.');
  return { rows, findings: messages.map((message) => ({ check: 'memory', message })) };
}
