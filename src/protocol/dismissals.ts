/** Why the server refuses or ends a session. */
export interface Dismissal {
  /** For logs and programs. */
  readonly reason: string;
  /** For people: what happened, starting with `Sorry,`, and what to do. */
  readonly lines: readonly [string, string];
}

const duration = (ms: number): string =>
  ms >= 120_000 ? `${Math.round(ms / 60_000)} minutes` : `${ms / 1000} seconds`;

export const serverFull: Dismissal = {
  reason: 'full',
  lines: ['Sorry, the server is full.', 'Please try again in a moment.'],
};

export const unavailable: Dismissal = {
  reason: 'unavailable',
  lines: ['Sorry, the server cannot start a game just now.', 'Please try again in a moment.'],
};

export const stopping: Dismissal = {
  reason: 'shutdown',
  lines: ['Sorry, the server is shutting down.', 'Please connect again later.'],
};

export const addressFull = (limit: number): Dismissal => ({
  reason: 'address-limit',
  lines: [`Sorry, your address has reached its limit of ${limit} sessions.`, 'Close one of them and try again.'],
});

export const lineTooLong = (limit: number): Dismissal => ({
  reason: 'line-too-long',
  lines: [`Sorry, that line is too long: the limit is ${limit} bytes.`, 'Connect again, and send one guess a line.'],
});

export const silence = (ms: number): Dismissal => ({
  reason: 'silence',
  lines: [`Sorry, you have been silent for ${duration(ms)}, which is the limit.`, 'Connect again to play.'],
});
