import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import yargs from 'yargs';
import { LocalServer } from './local-server.ts';
import { formatReport } from './report.ts';
import { soak } from './soak.ts';

const UNIT_MS = { '': 1000, s: 1000, m: 60_000, h: 3_600_000 };

function duration(text) {
  const [, amount, unit] = /^(\d+(?:\.\d+)?)([smh]?)$/.exec(text) ?? [];
  const ms = Number(amount) * UNIT_MS[unit];
  if (ms >= 30_000) return ms;
  throw new Error('--duration takes 30 seconds or more, as in 40, 40s, 10m or 2h.');
}

function seed(text) {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new Error('--seed takes a whole number.');
}

const parse = (argv) =>
  yargs(argv)
    .usage('npm run soak -- [options]\n\nPlay every game against a server of its own, while breaking that server')
    .options({
      duration: { type: 'string', default: '10m', coerce: duration, describe: 'Seconds, or a number with s, m or h' },
      seed: { type: 'string', coerce: seed, describe: 'Fixes the order and times of the faults (random)' },
      json: { type: 'boolean', describe: 'Print the report as JSON' },
    })
    .version(false)
    .strict()
    .fail((message) => {
      console.error(message);
      process.exit(2);
    })
    .parseSync();

export async function main(root, argv) {
  const { duration: durationMs, seed = randomInt(1_000_000), json } = parse(argv);
  const folder = mkdtempSync(join(tmpdir(), 'hangman-soak-'));
  const server = new LocalServer(root, folder);
  let keep = false;
  process.on('SIGINT', () => process.exit(130)).on('SIGTERM', () => process.exit(143));
  process.on('exit', () => {
    server.child?.kill('SIGKILL');
    if (keep) console.error(`The server's log and database are in ${folder}`);
    else rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  });

  console.error(`Soaking for ${durationMs / 1000} s with seed ${seed}`);
  const report = await soak({ server, durationMs, seed, progress: console.error });
  keep = report.findings.length > 0;
  const text = json ? JSON.stringify(report, null, 2) : formatReport(report);
  process.stdout.write(`${text}\n`, () => process.exit(keep ? 1 : 0));
}
