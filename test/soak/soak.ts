import { setTimeout as sleep } from 'node:timers/promises';
import { canLimitDisk, FAULTS, inject } from './faults.ts';
import { Ledger } from './ledger.ts';
import { judgeMemory } from './memory.ts';
import { seeded } from './random.ts';
import { schedule } from './schedule.ts';
import { readStored } from './stored.ts';
import { Traffic } from './traffic/traffic.ts';

const MEMORY_SAMPLES = 60;

const sleepUntil = (time) => sleep(Math.max(0, time - Date.now()));

/** One whole run. It takes longer than `durationMs` if that is too short for every fault and a last life. */
export async function soak({ server, durationMs, seed, progress }) {
  const ledger = new Ledger();
  const names = Object.keys(FAULTS).filter((name) => name !== 'full disk' || canLimitDisk());
  const notes = names.includes('full disk') ? [] : ['The full disk was skipped: it needs prlimit.'];
  const { opening, lastLife } = schedule(names, durationMs, seeded(seed, 'schedule'));
  const injected = Object.fromEntries(names.map((name) => [name, 0]));
  const traffic = new Traffic(server, ledger, seed);
  const startedAt = Date.now();
  let memory = { rows: [], findings: [] };
  let sampler;

  async function strike(fault, dueAt) {
    await sleepUntil(dueAt);
    progress(`${((Date.now() - startedAt) / 1000).toFixed(1).padStart(7)} s  ${fault}`);
    await inject(fault, { server, ledger, traffic });
    injected[fault]++;
  }

  server.on('log', ({ level, msg, cause, time }) => {
    if (level >= 50) ledger.trouble('logged', { who: 'server', what: `logged "${msg}" ${cause ?? ''}`, at: time });
  });
  try {
    await server.start();
    await traffic.start();
    for (const { fault, atMs } of opening) await strike(fault, startedAt + atMs);

    const bornAt = Date.now();
    const endAt = Math.max(startedAt + durationMs, bornAt + durationMs / 3);
    sampler = setInterval(() => server.probe(), (endAt - bornAt) / MEMORY_SAMPLES);
    for (const { fault, atMs } of lastLife) {
      if (Math.max(Date.now(), bornAt + atMs) < endAt) await strike(fault, bornAt + atMs);
    }
    await sleepUntil(endAt);
    await traffic.everyonePlays();
    memory = judgeMemory(server.samples, bornAt, Date.now());
    await traffic.stop();
    await server.stop();
  } catch (error) {
    ledger.find('stalled', error.message);
    // What players meet from here on is the soak's own doing.
    ledger.fault('giving up', { disconnected: () => true, refused: () => true });
  } finally {
    clearInterval(sampler);
    await server.kill();
    await traffic.stop();
  }

  let stored = { games: [], players: [] };
  try {
    stored = readStored(server.dataDir);
  } catch (error) {
    ledger.find('lost', `The database cannot be read: ${error.message}`);
  }
  if (!ledger.counts['results saved']) ledger.find('stalled', 'No result was saved, so none was checked.');
  const findings = [...ledger.audit(stored), ...memory.findings];
  const seconds = Math.round((Date.now() - startedAt) / 1000);
  return { seed, seconds, faults: injected, counts: ledger.counts, memory: memory.rows, notes, findings };
}
