/** Why a call was refused. */
export type ArenaErrorCode =
  | "invalid-argument"
  | "bad-damage"
  | "limit-exceeded"
  | "unarmed-fighter"
  | "dead-fighter"
  | "same-fighter"
  | "stalemate"
  | "fight-over"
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

  constructor(code: ArenaErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** Runs `work`, and restates its refusal under `code`, with `place` before the message. */
export function within<Result>(code: ArenaErrorCode, place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ArenaError)) throw error;
    throw new ArenaError(code, `${place}: ${error.message}`, { cause: error });
  }
}
