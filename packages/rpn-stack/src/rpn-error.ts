import type { RpnOptions } from "./options.js";

/**
 * Why a call was refused.
 *
 * - `underflow`: a word lacks operands, as in `1 +`, or a `Stack` is empty.
 * - `leftover`, `empty`: more than one value is left, or none. The error points at the last token that ran.
 * - `unknown-word`: there is no such word, function or variable.
 * - `bad-definition`: a definition has a bad name, or no end.
 * - `bad-syntax`: malformed infix, or text with two readings.
 * - `bad-index`: the index of `pick` or `roll` is negative or not whole; for `toInfix`, not a plain number.
 * - `division-by-zero`: a divisor is 0, or 0 is raised to a negative power.
 * - `inexact`: the result is irrational, as that of `2 sqrt` is.
 * - `not-real`: an even root or a logarithm of a negative number.
 * - `not-finite`: in floating point, a result is infinite or not a number; also `0 ln`.
 * - `limit-exceeded`: the text is past `maxLength`, `maxDigits` or `maxSteps`.
 * - `invalid-argument`: a bad option; a variable that holds no number, or is named like a word; an operand as in `0.5 fact`.
 */
export type RpnErrorCode =
  | "underflow"
  | "leftover"
  | "empty"
  | "unknown-word"
  | "bad-definition"
  | "bad-syntax"
  | "bad-index"
  | "division-by-zero"
  | "inexact"
  | "not-real"
  | "not-finite"
  | "limit-exceeded"
  | "invalid-argument";

/** What an error may say besides its reason and its place. */
export type Advice = Partial<Pick<RpnError, "hint" | "option" | "limit">>;

/** Thrown on bad input. The call that throws it has changed nothing. */
export class RpnError extends Error {
  override readonly name = "RpnError";
  /** The cause, stable across releases. */
  readonly code: RpnErrorCode;
  /** What is wrong, without the place or the hint. Its wording may change between releases. */
  readonly reason: string;
  /** The index of `token` in the text, as `slice` counts. It is 0 when no token is at fault. */
  readonly offset: number;
  /** The token at fault, as it was written. Empty when there is none. For a fault in a definition, it is the call. */
  readonly token: string;
  /** A likely way out, in a sentence or two, when there is one. */
  readonly hint: string | undefined;
  /**
   * The option that `hint` advises changing, if it does. That advice is for a programmer, so a front end puts its
   * own in its place. A hint with no option can be shown to whoever wrote the text.
   */
  readonly option: keyof RpnOptions | undefined;
  /** For `limit-exceeded`, the most that `option` allowed: so many characters, digits or steps. */
  readonly limit: number | undefined;

  /** The message is the token and its offset when there is a token, then `reason`, then any hint. */
  constructor(code: RpnErrorCode, reason: string, offset?: number, token?: string);
  /** @internal */
  constructor(code: RpnErrorCode, reason: string, offset: number, token: string, advice?: Advice);
  constructor(code: RpnErrorCode, reason: string, offset = 0, token = "", advice: Advice = {}) {
    const place = token ? `${quote(token)} at offset ${offset}: ` : "";
    super(`${place}${reason}${advice.hint ? ` ${advice.hint}` : ""}`);
    this.code = code;
    this.reason = reason;
    this.offset = offset;
    this.token = token;
    this.hint = advice.hint;
    this.option = advice.option;
    this.limit = advice.limit;
  }
}

/** Shows a piece of input in a message: cut short, its control characters escaped. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** Shows any wrong value in a message, without running any code of its own. */
export function describe(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return "a bigint";
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Symbol.iterator in value ? "a collection" : "an object";
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const invalidArgument = (reason: string, hint?: string): RpnError =>
  new RpnError("invalid-argument", reason, 0, "", { hint });

export const isFault = (value: unknown): value is RpnError => value instanceof RpnError;
