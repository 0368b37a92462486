/** Why a call was refused. */
export type DiceErrorCode =
  | "invalid-argument"
  | "bad-notation"
  | "unsupported-notation"
  | "unknown-name"
  | "endless-roll"
  | "limit-exceeded";

/** Thrown on bad input, and on more work than the limits allow. */
export class DiceError extends Error {
  override readonly name = "DiceError";
  /** The cause, stable across releases. */
  readonly code: DiceErrorCode;
  /** Where the fault starts in the text of the dice, from 0, if it is in the text. */
  readonly offset: number | undefined;
  /** The text at fault, from `offset` on. It is empty where something is missing at the end. */
  readonly found: string | undefined;
  /** For `unsupported-notation`, the name of what is left out, such as `unique dice`. */
  readonly feature: string | undefined;
  /** For `limit-exceeded`, the most that is allowed. */
  readonly limit: number | undefined;

  constructor(
    code: DiceErrorCode,
    message: string,
    details?: Partial<Pick<DiceError, "offset" | "found" | "feature" | "limit">>,
  ) {
    super(message);
    this.code = code;
    this.offset = details?.offset;
    this.found = details?.found;
    this.feature = details?.feature;
    this.limit = details?.limit;
  }
}
