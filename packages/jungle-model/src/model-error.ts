/**
 * Why a call to the model was refused.
 *
 * - `invalid-argument`: a wrong call.
 * - `limit-exceeded`: a grid has more than a million cells.
 * - `off-board`: the board has no such cell.
 * - `occupied`: `insert` found a piece on the cell.
 * - `empty`: `removePiece` found none.
 */
export type ModelErrorCode = "invalid-argument" | "limit-exceeded" | "off-board" | "occupied" | "empty";

/** Thrown on bad input. The call that throws it has changed nothing. */
export class ModelError extends Error {
  override readonly name = "ModelError";
  /** The cause, stable across releases. */
  readonly code: ModelErrorCode;

  constructor(code: ModelErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Shows a wrong value within a message. */
export function show(value: unknown): string {
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}
