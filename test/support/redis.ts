import { createClient } from '@redis/client';
import { onTestFinished } from 'vitest';
import { scratch } from './cli.ts';
import { startDaemon } from './daemon.ts';
import { freePort } from './ports.ts';
import { needs } from './programs.ts';

export const PASSWORD = 'redis-s3cret';

export const redis = needs('Redis', 'REDIS_SERVER', ['redis-server', 'valkey-server']);

/** A Redis on loopback for one test, with the persistence that the docs ask for. */
export async function startRedis() {
  const port = await freePort();
  const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  const settings = {
    port,
    bind: '127.0.0.1',
    dir: scratch(),
    requirepass: PASSWORD,
    appendonly: 'yes',
    appendfsync: 'always',
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  let daemon;
  const server = {
    url,
    async start() {
      daemon = await startDaemon(redis.path, args, /Ready to accept connections/);
    },
    stop: () => daemon.stop(),
    signal: (signal) => daemon.child.kill(signal),
    async send(...command) {
      const client = await createClient({ url }).connect();
      return client.sendCommand(command).finally(() => client.destroy());
    },
  };
  await server.start();
  onTestFinished(() => server.stop());
  return server;
}
