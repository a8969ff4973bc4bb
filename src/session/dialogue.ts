import type { Dismissal } from '../protocol/dismissals.ts';

/** One of the two protocols. The session loop gives it lines, and it answers through a `Speaker`. */
export interface Dialogue {
  readonly maxLineBytes: number;
  readonly silenceMs: number;
  answer(line: string): void;
  /** Says why the connection is about to close. */
  farewell(dismissal: Dismissal): void;
}

export interface Speaker {
  /** LF or CRLF, whichever the client has shown that it wants. */
  readonly lineEnd: string;
  say(text: string): void;
  /** No line is delivered between `hold` and `release`, which keeps replies in order. */
  hold(): void;
  release(): void;
  /** Tells the client why, and closes. */
  dismiss(dismissal: Dismissal): void;
  close(reason: string): void;
}
