import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 45_000;

/** Asks until `find` makes something of it, and returns that. `what` may be a function, to describe how things ended. */
export async function until(what, find) {
  for (const giveUpAt = Date.now() + PATIENCE_MS; Date.now() < giveUpAt; await sleep(50)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`Waited ${PATIENCE_MS / 1000} s for ${typeof what === 'function' ? what() : what}.`);
}
