import { randomBytes, randomInt } from 'node:crypto';

const RANGE = 2 ** 47;

/** In [0, 1), and not predictable from earlier draws as Math.random is. */
export const randomFraction = (): number => randomInt(RANGE) / RANGE;

export const randomId = (bytes = 12): string => randomBytes(bytes).toString('base64url');
