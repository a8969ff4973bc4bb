/** The limits that each session enforces by itself. */
export interface SessionLimits {
  readonly maxLineBytes: number;
  readonly maxOutputBytes: number;
  readonly messageBurst: number;
  readonly messageRate: number;
  readonly silenceMs: number;
}
