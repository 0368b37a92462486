/** Why a call to the engine was refused. */
export type EngineErrorCode = "invalid-argument" | "game-over" | "busy" | "closed";

/** Thrown on bad input. The call that throws it has changed nothing. */
export class EngineError extends Error {
  override readonly name = "EngineError";
  /** The cause, stable across releases. */
  readonly code: EngineErrorCode;

  constructor(code: EngineErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
