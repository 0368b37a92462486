/**
 * Why a call was refused.
 *
 * - `invalid-argument`: a wrong call.
 * - `bad-notation`: the text is no dice, could mean two things, or cannot be what was meant, as `3d6>=10` cannot.
 * - `unsupported-notation`: other rollers read it, and this one does not. The error's `feature` is one of `partly unique dice`,
 *   `unique dice with changed faces`, `powers`, `remainders`, `the function sqrt` and its like, `rolled sides and modifiers`,
 *   and `keeping dice across other arithmetic`.
 * - `unknown-name`: a name in the text has no value.
 * - `endless-roll`: every face would explode or be rerolled, unique dice outnumber their faces, or rules loop without end.
 * - `limit-exceeded`: too large an input, or too much work.
 */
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
  /** For `unsupported-notation`, the name of what is left out, such as `powers`. */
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
