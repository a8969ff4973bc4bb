import { formatTable } from '../../bench/table.ts';

const SHOWN = 10;

const CHECKS = {
  lost: 'Results lost',
  doubled: 'Results counted twice',
  changed: 'Games, seats, boards, points or cards that changed',
  bystander: 'Errors for bystanders',
  memory: 'Memory that grew',
  stalled: 'Failures to recover',
};

const MEMORY_COLUMNS = [
  { key: 'gauge', title: ['Memory', ''] },
  { key: 'earlyMiB', title: ['Early', 'MiB'], digits: 1 },
  { key: 'lateMiB', title: ['Late', 'MiB'], digits: 1 },
  { key: 'limitMiB', title: ['Limit', 'MiB'], digits: 1 },
];

const tally = (counts) =>
  Object.entries(counts)
    .sort()
    .map(([what, count]) => `${count.toLocaleString('en').padStart(9)}  ${what}`);

export function formatReport({ seed, seconds, faults, counts, memory, notes, findings }) {
  const verdicts = Object.entries(CHECKS).flatMap(([name, title]) => {
    const found = findings.filter(({ check }) => check === name);
    return [`${title}: ${found.length}`, ...found.slice(0, SHOWN).map(({ message }) => `  ${message}`)];
  });
  return [
    ...['', 'Faults', ...tally(faults), '', 'Traffic', ...tally(counts)],
    ...['', formatTable(MEMORY_COLUMNS, memory), '', ...notes, ...verdicts, ''],
    `${findings.length === 0 ? 'Passed' : 'FAILED'} after ${seconds} s, with seed ${seed}.`,
  ].join('\n');
}
