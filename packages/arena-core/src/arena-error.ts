/**
 * Why a call was refused.
 *
 * - `invalid-argument`: a wrong type, value or option name.
 * - `bad-damage`: damage that cannot be read, a reversed range, or a table without weight.
 * - `limit-exceeded`: too large an input, or too much work.
 * - `unarmed-fighter`, `dead-fighter`, `same-fighter`: the fighters cannot enter a duel or a table.
 * - `duplicate-name`: two fighters of a table have the same name.
 * - `stalemate`: neither fighter can hurt the other.
 * - `fight-over`: a round or a fight was asked for after the end.
 * - `unsupported-override`: a subclass changes a rule that this call cannot follow.
 * - `bad-chance`, `bad-fighter`, `bad-roster`: text or cells that cannot be read.
 * - `missing-header`: no row of a roster names the required columns.
 * - `ambiguous-column`: a roster has a `hit` and no `ac`, and the option `d20` is not given.
 * - `bad-replay`, `newer-version`: a damaged replay, or one from a later release.
 */
export type ArenaErrorCode =
  | "invalid-argument"
  | "bad-damage"
  | "limit-exceeded"
  | "unarmed-fighter"
  | "dead-fighter"
  | "same-fighter"
  | "duplicate-name"
  | "stalemate"
  | "fight-over"
  | "unsupported-override"
  | "bad-chance"
  | "bad-fighter"
  | "missing-header"
  | "ambiguous-column"
  | "bad-roster"
  | "bad-replay"
  | "newer-version";

/** A row of a roster that gives no fighter. */
export interface BadRow {
  /** Its number in the spreadsheet, from 1. */
  readonly line: number;
  /** What its name cell holds, which may be nothing. */
  readonly name: string;
  /** The row, the column and the fault, in one line. */
  readonly message: string;
}

/** Thrown on bad input. The call that throws it has wounded no one. */
export class ArenaError extends Error {
  override readonly name = "ArenaError";
  /** The cause, stable across releases. */
  readonly code: ArenaErrorCode;
  /** The first row at fault, from 1, when the input was a roster. */
  readonly line: number | undefined;
  /** The number that was exceeded, when a limit is the cause. */
  readonly limit: number | undefined;
  /** Every row at fault, when bad rows are why a roster is refused. */
  readonly badRows: readonly BadRow[] | undefined;

  constructor(
    code: ArenaErrorCode,
    message: string,
    details: {
      readonly line?: number | undefined;
      readonly limit?: number | undefined;
      readonly badRows?: readonly BadRow[] | undefined;
      readonly cause?: unknown;
    } = {},
  ) {
    super(message, details);
    this.code = code;
    this.line = details.line;
    this.limit = details.limit;
    this.badRows = details.badRows;
  }
}

/** Runs `work`, and restates its refusal under `code` and `line`, with `place` before the message. */
export function within<Result>(
  code: ArenaErrorCode,
  place: string,
  work: () => Result,
  line?: number,
): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ArenaError)) throw error;
    throw new ArenaError(code, `${place}: ${error.message}`, { cause: error, line, limit: error.limit });
  }
}
