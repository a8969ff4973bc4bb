import { clientCount } from '../classic/entry.ts';
import { figure } from '../classic/rows.ts';
import type { Row } from '../table.ts';
import { clientCounts, short } from './results.ts';

const WIDTH = 32;

/** A group of bars for each client count, all to one scale. At a fixed rate, it is latency that tells servers apart. */
export function terminalBars(all: readonly Row[], openLoop: boolean): string {
  const [key, title] = openLoop ? ['guessP99Ms', 'Guess p99 in ms'] : ['guessesPerSecond', 'Guesses/s'];
  const rows = all.filter((row) => figure(row, key) !== undefined);
  const most = Math.max(...rows.map((row) => Number(row[key]))) || 1;
  const nameWidth = Math.max(...rows.map((row) => String(row.server).length));

  function bar(row: Row): string {
    const [value = 0, min = 0, max = 0] = ['', 'Min', 'Max'].map((end) => figure(row, key + end));
    const blocks = '█'.repeat(Math.round((value / most) * WIDTH)) || '▏';
    return `  ${String(row.server).padEnd(nameWidth)} ${blocks} ${short(value)}${min < max ? ` (${short(min)} to ${short(max)})` : ''}`;
  }

  return clientCounts(rows)
    .map((count) =>
      [`${title}, ${clientCount(count)}`, ...rows.filter((row) => row.clients === count).map(bar)].join('\n'),
    )
    .join('\n\n');
}
