import type { ServerEvent } from './messages.ts';

/** Why the server refuses or ends a session. */
export interface Dismissal {
  /** For logs and programs. */
  readonly reason: string;
  /** Whether a client should reconnect by itself. */
  readonly retry: boolean;
  /** For people: what happened (in a refusal, starting with `Sorry,`) and what to do. */
  readonly lines: readonly [string, string];
}

/** The last line of a JSON session. */
export function closingLine({ reason, retry, lines }: Dismissal): string {
  return `${JSON.stringify({ event: 'closing', reason, retry, message: lines.join(' ') } satisfies ServerEvent)}\n`;
}

const duration = (ms: number): string =>
  ms >= 120_000 ? `${Math.round(ms / 60_000)} minutes` : `${ms / 1000} seconds`;

export const serverFull: Dismissal = {
  reason: 'full',
  retry: true,
  lines: ['Sorry, the server is full.', 'Please try again in a moment.'],
};

export const unavailable: Dismissal = {
  reason: 'unavailable',
  retry: true,
  lines: ['Sorry, the server cannot start a game just now.', 'Please try again in a moment.'],
};

export const outOfStep: Dismissal = {
  reason: 'unavailable',
  retry: true,
  lines: ['Sorry, the server lost track of your game for a moment.', 'Please connect again.'],
};

export const stopping: Dismissal = {
  reason: 'shutdown',
  retry: true,
  lines: ['Sorry, the server is shutting down.', 'Please connect again later.'],
};

export const addressFull = (limit: number): Dismissal => ({
  reason: 'address-limit',
  retry: true,
  lines: [`Sorry, your address has reached its limit of ${limit} sessions.`, 'Close one of them and try again.'],
});

export const lineTooLong = (limit: number): Dismissal => ({
  reason: 'line-too-long',
  retry: false,
  lines: [`Sorry, that line is too long: the limit is ${limit} bytes.`, 'Connect again, and send shorter lines.'],
});

export const silence = (ms: number): Dismissal => ({
  reason: 'silence',
  retry: true,
  lines: [`Sorry, you have been silent for ${duration(ms)}, which is the limit.`, 'Connect again to play.'],
});

export const replaced: Dismissal = {
  reason: 'replaced',
  retry: false,
  lines: ['You have connected from somewhere else.', 'Your game goes on there.'],
};

export const kicked: Dismissal = {
  reason: 'kicked',
  retry: false,
  lines: ['Sorry, the operator has disconnected you.', 'You may connect again.'],
};

export const banned: Dismissal = {
  reason: 'banned',
  retry: false,
  lines: ['Sorry, you are banned from this server.', 'Only its operator can lift that.'],
};

export const goodbye: Dismissal = { reason: 'quit', retry: false, lines: ['Your run has ended.', 'Goodbye.'] };
