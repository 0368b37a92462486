/**
 * Why a choice is not legal now.
 *
 * - `battle-over`; `bad-choice` for what is no choice; `cannot-act` for the stunned and the defeated; `cannot-flee`.
 * - `unknown-ability`, `not-in-bag`, `bad-target`: what it names is not there, or not in reach.
 * - `not-enough-mana`, `cannot-pay` for any other cost, `cooldown`, `sealed` by a trait, and `requirement` for an ability's `requires`.
 */
export type ChoiceRefusalCode =
  | "battle-over"
  | "bad-choice"
  | "cannot-act"
  | "unknown-ability"
  | "not-enough-mana"
  | "cooldown"
  | "sealed"
  | "cannot-pay"
  | "requirement"
  | "not-in-bag"
  | "bad-target"
  | "cannot-flee";

/**
 * Why a call was refused: a {@link ChoiceRefusalCode}, or one of these.
 *
 * - `invalid-argument`, or `limit-exceeded` with the error's `limit`.
 * - `unknown-encounter`, `unknown-journey`, `unknown-character`, `unknown-stat`: the content has no such name.
 * - `missing-content`: a setup, a save or a question needs something that the content lacks.
 * - `unsavable` if a save would lose something, `bad-save` for a damaged one, `newer-version` for one of a later release.
 */
export type BattleErrorCode =
  | ChoiceRefusalCode
  | "invalid-argument"
  | "limit-exceeded"
  | "unknown-encounter"
  | "unknown-journey"
  | "unknown-character"
  | "unknown-stat"
  | "unsavable"
  | "bad-save"
  | "missing-content"
  | "newer-version";

/** Thrown on bad input. The call that throws it has changed nothing. */
export class BattleError extends Error {
  override readonly name = "BattleError";
  /** The cause, stable across releases. */
  readonly code: BattleErrorCode;
  /** For `limit-exceeded`, the most that is allowed. */
  readonly limit: number | undefined;

  /**
   * Under CommonJS each entry point has its own copy of this class, and `instanceof` must hold across them.
   * @internal
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "BattleError";
  }

  constructor(
    code: BattleErrorCode,
    message: string,
    details: { readonly limit?: number | undefined; readonly cause?: unknown } = {},
  ) {
    super(message, details);
    this.code = code;
    this.limit = details.limit;
  }
}
