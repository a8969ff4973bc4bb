export const ERROR_CODES = [
  'bad-request',
  'unsupported-protocol',
  'hello-first',
  'already-greeted',
  'banned',
  'bad-name',
  'bad-place',
  'unknown-pack',
  'no-game',
  'stale',
  'no-hint',
  'no-room',
  'in-a-room',
  'unknown-room',
  'room-locked',
  'room-full',
  'too-many-rooms',
  'kicked',
  'not-host',
  'unknown-player',
  'watching',
  'not-your-turn',
  'wrong-time',
  'wrong-game',
  'bad-word',
  'bad-list',
  'hall-closed',
  'unknown-card',
  'throttled',
  'unavailable',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** A request that was turned down, and changed nothing. Its message is a sentence that a player can act on. */
export class Refusal extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export const tryAgain = (): Refusal => new Refusal('unavailable', 'The server cannot do that just now. Try again.');

export function refused({ code, message }: Refusal): { ok: false; error: { code: ErrorCode; message: string } } {
  return { ok: false, error: { code, message } };
}

/** For `catch`: gives undefined for these refusals, and throws anything else again. */
export function unless(...codes: ErrorCode[]): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof Refusal && codes.includes(error.code))) throw error;
  };
}
