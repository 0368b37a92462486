/**
 * Why a call to the engine was refused.
 *
 * - `invalid-argument`: a wrong call, or a setting outside its range.
 * - `limit-exceeded`: a seed has more than 1,000 characters.
 * - `game-over`: the game has ended, so there is no move to find.
 * - `busy`: the engine is in the middle of another search.
 * - `closed`: the engine has been closed.
 * - `worker-failed`: a page's worker could not be loaded, or has crashed.
 * - `bad-record`: `opponentOf` met a damaged tag.
 */
export type EngineErrorCode =
  "invalid-argument" | "limit-exceeded" | "game-over" | "busy" | "closed" | "worker-failed" | "bad-record";

/** Thrown on bad input. The call that throws it has changed nothing. */
export class EngineError extends Error {
  override readonly name = "EngineError";
  /** The cause, stable across releases. */
  readonly code: EngineErrorCode;

  /**
   * Under CommonJS each entry point has its own copy of this class, and `instanceof` must hold across them.
   * @internal
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "EngineError";
  }

  constructor(code: EngineErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
