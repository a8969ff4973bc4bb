import { createHash } from 'node:crypto';

/** Numbers in [0, 1). Each user names its own stream, so that its draws do not depend on anyone's timing. */
export function seeded(seed, stream) {
  let draws = 0;
  return () => createHash('sha256').update(`${seed} ${stream} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
}
