import { UsageError } from '../errors.ts';
import { parseAddress } from './address.ts';
import { defineCommand, last, oneOf, someText, wholeNumber } from './command.ts';

const model = oneOf('--model', ['pool', 'thread-per-session']);
const handoff = oneOf('--handoff', ['auto', 'transfer', 'relay']);

function clientCounts(value: unknown): number[] {
  const counts = String(value)
    .split(',')
    .map((count) => wholeNumber('--clients', 1, 10_000)(count.trim()));
  return [...new Set(counts)].sort((a, b) => a - b);
}

function seconds(value: unknown): number {
  const number = Number(last(value));
  if (number >= 0.1 && number <= 3600) return number;
  throw new UsageError(`--seconds takes a number from 0.1 to 3600, not ${JSON.stringify(last(value))}.`);
}

export const bench = defineCommand({
  usage: 'bench [scenario]',
  summary: 'Compare the thread models under load',
  options: {
    scenario: {
      type: 'string',
      describe: 'What to measure: classic (the default), rooms, bingo, store, abuse or words',
      coerce: someText('The scenario'),
    },
    clients: {
      type: 'string',
      describe: 'Client counts, one row each (1,10,50,1000; rooms: 2000; bingo: 5000; abuse: 200)',
      coerce: clientCounts,
    },
    seconds: { type: 'string', default: 3, describe: 'How long each row is measured', coerce: seconds },
    model: {
      type: 'string',
      describe: 'Measure only pool, or only thread-per-session',
      coerce: model,
    },
    handoff: {
      type: 'string',
      default: 'auto',
      describe: 'How sockets reach the workers: auto, transfer or relay',
      coerce: handoff,
    },
    workers: {
      type: 'string',
      describe: 'Threads in the pool, and the cap of thread-per-session',
      coerce: wholeNumber('--workers', 1, 64),
    },
    'idle-sessions': {
      type: 'string',
      default: 2000,
      describe: 'How many sessions to hold for the memory figure; 0 skips it',
      coerce: wholeNumber('--idle-sessions', 0, 10_000),
    },
    target: {
      type: 'string',
      describe: 'Measure the classic server at this host:port, and start none',
      coerce: (value: unknown) => parseAddress(someText('--target')(value)),
    },
    'timeout-ms': {
      type: 'string',
      default: 10_000,
      describe: 'A reply that takes longer is an error',
      coerce: wholeNumber('--timeout-ms', 1),
    },
    json: { type: 'boolean', describe: 'Print JSON in place of the table' },
  },
  async run(args) {
    const { runBenchmark } = await import('../../bench/run.ts');
    await runBenchmark(args.scenario ?? 'classic', args.json ? 'json' : 'table', {
      clients: args.clients,
      seconds: args.seconds,
      model: args.model,
      handoff: args.handoff,
      workers: args.workers,
      idleSessions: args['idle-sessions'],
      target: args.target,
      timeoutMs: args['timeout-ms'],
    });
  },
});
