import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@redis/client';
import { randomId } from '../../src/random.ts';
import { type Daemon, startDaemon } from './daemon.ts';
import { freePort } from './ports.ts';
import type { Program } from './programs.ts';

export const REDIS: Program = { title: 'Redis', variable: 'REDIS_SERVER', names: ['redis-server', 'valkey-server'] };

export interface LocalRedis {
  readonly password: string;
  readonly url: string;
  send<Reply>(...command: string[]): Promise<Reply>;
  signal(signal: NodeJS.Signals): void;
  start(): Promise<void>;
  /** As a crash would. */
  stop(): Promise<void>;
  remove(): Promise<void>;
}

/** A Redis of our own on loopback, with the persistence that the docs ask for. */
export async function startRedis(program: string): Promise<LocalRedis> {
  const [dir, port, password] = [mkdtempSync(join(tmpdir(), 'hangman-redis-')), await freePort(), `p${randomId()}`];
  const url = `redis://:${password}@127.0.0.1:${port}`;
  const settings = { port, bind: '127.0.0.1', dir, requirepass: password, appendonly: 'yes', appendfsync: 'always' };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  let daemon: Daemon | undefined;
  const redis: LocalRedis = {
    password,
    url,
    async send<Reply>(...command: string[]) {
      const client = await createClient({ url }).connect();
      return client.sendCommand<Reply>(command).finally(() => client.destroy());
    },
    signal: (signal) => void daemon?.child.kill(signal),
    async start() {
      daemon = await startDaemon(program, args, /Ready to accept connections/);
    },
    stop: async () => daemon?.stop(),
    remove: () => redis.stop().then(() => rmSync(dir, { recursive: true, force: true })),
  };
  await redis.start();
  return redis;
}
