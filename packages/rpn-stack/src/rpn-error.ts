/** Why a call was refused. */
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

/** Thrown on bad input. The call that throws it has changed nothing. */
export class RpnError extends Error {
  override readonly name = "RpnError";
  /** The cause, stable across releases. */
  readonly code: RpnErrorCode;
  /** The index of `token` in the text, as `slice` counts. It is 0 when no token is at fault. */
  readonly offset: number;
  /** The token at fault, as it was written. Empty when there is none, as at the end of the text. */
  readonly token: string;

  /** The message is `reason`, after the token and its offset when there is a token. */
  constructor(code: RpnErrorCode, reason: string, offset = 0, token = "") {
    super(token ? `${quote(token)} at offset ${offset}: ${reason}` : reason);
    this.code = code;
    this.offset = offset;
    this.token = token;
  }
}

/** Shows a piece of input in a message: cut short, its control characters escaped. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

export const plural = (count: number, noun: string): string => `${count} ${noun}${count > 1 ? "s" : ""}`;

export const invalidArgument = (reason: string): RpnError => new RpnError("invalid-argument", reason);

export const isFault = (value: unknown): value is RpnError => value instanceof RpnError;
