/** Why a call was refused. With `bad-fen`, the rules' own error is the `cause`. */
export type BoardErrorCode = "invalid-argument" | "bad-fen" | "off-board" | "limit-exceeded" | "destroyed";

/** Thrown on bad input. The board then stays as it was. */
export class BoardError extends Error {
  override readonly name = "BoardError";
  /** The cause, stable across releases. */
  readonly code: BoardErrorCode;

  constructor(code: BoardErrorCode, message: string, options?: { readonly cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}
