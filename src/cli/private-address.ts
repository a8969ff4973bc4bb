import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writePrivately } from '../terminal/write-privately.ts';

const noteIn = (dataDir: string): string => join(dataDir, 'address.json');

/** Tells any other `play` where this process listens. */
export function notePort(dataDir: string, port: number): void {
  writePrivately(noteIn(dataDir), { pid: process.pid, port });
}

export function forgetPort(dataDir: string): void {
  rmSync(noteIn(dataDir), { force: true });
}

/** What the note says, if its writer is alive: a dead server's port may be a stranger's by now. */
export function notedPort(dataDir: string): number | undefined {
  try {
    const { pid, port } = JSON.parse(readFileSync(noteIn(dataDir), 'utf8'));
    return port > 0 && port < 65_536 && process.kill(pid, 0) ? port : undefined;
  } catch {
    return undefined;
  }
}
