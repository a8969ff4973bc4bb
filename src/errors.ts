/** A failure that the user can mend. Its message is one line that names the cause and the fix. */
export class Failure extends Error {
  readonly exitCode: number = 1;
}

/** The command line, environment or config file is wrong. */
export class UsageError extends Failure {
  override readonly exitCode = 2;
}

/** The `code` of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
