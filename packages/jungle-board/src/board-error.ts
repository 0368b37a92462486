/**
 * Why a call was refused.
 *
 * - `invalid-argument`: a wrong call or option.
 * - `bad-fen`: the rules refuse the FEN of `position`. Their error is the `cause`.
 * - `off-board`: there is no such square.
 * - `limit-exceeded`: more than 1,000 arrows or marks, or a label of more than 8 characters.
 * - `destroyed`: the board has been destroyed.
 */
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
