/**
 * Why a symbol or a drawing was refused.
 *
 * - `invalid-argument`: a wrong call.
 * - `off-board`: the board lacks a square that was to be marked.
 */
export type SymbolsErrorCode = "invalid-argument" | "off-board";

/** Thrown on bad input. */
export class SymbolsError extends Error {
  override readonly name = "SymbolsError";
  /** The cause, stable across releases. */
  readonly code: SymbolsErrorCode;

  constructor(code: SymbolsErrorCode, message: string) {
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
