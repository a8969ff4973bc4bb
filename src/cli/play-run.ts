import { join } from 'node:path';
import type { GameClient } from '../client/client.ts';
import { HallClient } from '../client/hall-client.ts';
import { Failure } from '../errors.ts';
import { type Address, formatAddress } from '../terminal/address.ts';
import { ProfileFiles } from '../terminal/profiles.ts';
import { isListening, tcpTransport } from '../terminal/tcp-transport.ts';
import { defaultDataDir } from './data-dir.ts';
import { PrivateServer } from './private-server.ts';

export interface PlayOptions {
  readonly address: Address;
  /** Whether to run a private server if nothing listens at the address. */
  readonly orPrivate: boolean;
  readonly plain?: boolean;
  readonly name?: string;
  readonly place?: string;
  readonly timeoutMs: number;
}

async function loadInterface(plain = false): Promise<(client: GameClient) => Promise<void>> {
  const canDraw = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  if (plain || !canDraw) return (await import('../terminal/plain/run.ts')).runPlain;
  return (await import('../terminal/ink/run.tsx')).runInk;
}

export async function runGame({ address, orPrivate, plain, name, place, timeoutMs }: PlayOptions): Promise<void> {
  const runInterface = await loadInterface(plain);
  const alone = orPrivate && !(await isListening(address));
  const privateServer = alone ? new PrivateServer(join(defaultDataDir(), 'private')) : undefined;
  const where = formatAddress(address);
  const client = new HallClient({
    open: tcpTransport(async () => privateServer?.locate() ?? address, timeoutMs),
    profiles: new ProfileFiles(alone ? 'private' : address),
    serverNote: alone ? `No server at ${where}, so you are on a private one.` : `Playing on the server at ${where}.`,
    timeoutMs,
    name,
    place,
  });
  try {
    await runInterface(client);
  } finally {
    await client.quit();
    await privateServer?.stop();
  }
  const { screen } = client.state;
  if (screen.kind === 'failed') throw new Failure(screen.message);
}
