/** Why a call was refused. */
export type ArenaErrorCode =
  | "invalid-argument"
  | "bad-damage"
  | "limit-exceeded"
  | "unarmed-fighter"
  | "dead-fighter"
  | "same-fighter"
  | "duplicate-name"
  | "stalemate"
  | "fight-over"
  | "unsupported-override"
  | "bad-chance"
  | "bad-fighter"
  | "missing-header"
  | "bad-roster"
  | "bad-replay"
  | "newer-version";

/** Thrown on bad input. The call that throws it has wounded no one. */
export class ArenaError extends Error {
  override readonly name = "ArenaError";
  /** The cause, stable across releases. */
  readonly code: ArenaErrorCode;
  /** The row at fault, from 1, when the input was a roster. */
  readonly line: number | undefined;
  /** The number that was exceeded, when a limit is the cause. */
  readonly limit: number | undefined;

  constructor(
    code: ArenaErrorCode,
    message: string,
    details: {
      readonly line?: number | undefined;
      readonly limit?: number | undefined;
      readonly cause?: unknown;
    } = {},
  ) {
    super(message, details);
    this.code = code;
    this.line = details.line;
    this.limit = details.limit;
  }
}

/** Runs `work`, and restates its refusal under `code` and `line`, with `place` before the message. */
export function within<Result>(
  code: ArenaErrorCode,
  place: string,
  work: () => Result,
  line?: number,
): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ArenaError)) throw error;
    throw new ArenaError(code, `${place}: ${error.message}`, { cause: error, line, limit: error.limit });
  }
}
