/** Why a symbol or a drawing was refused. */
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
