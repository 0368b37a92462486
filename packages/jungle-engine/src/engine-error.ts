/** Why a call to the engine was refused. */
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
