import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** Below the range from which the system hands out ports, so that it stays free while its server is down. */
export async function freePort(): Promise<number> {
  for (;;) {
    const [server, port] = [createServer(), randomInt(10_000, 30_000)];
    const free = await once(server.listen(port, '127.0.0.1'), 'listening').catch(() => false);
    if (free) return once(server.close(), 'close').then(() => port);
  }
}
