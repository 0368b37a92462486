/** Why a move was refused. */
export type RefusalCode =
  | "unreadable-move"
  | "game-over"
  | "no-piece"
  | "not-your-piece"
  | "not-one-step"
  | "own-den"
  | "only-rat-swims"
  | "rat-blocks-jump"
  | "own-piece"
  | "across-shore"
  | "outranked";

/** Why a call was refused. */
export type RulesErrorCode =
  | RefusalCode
  | "invalid-argument"
  | "limit-exceeded"
  | "off-board"
  | "unknown-rule"
  | "bad-fen"
  | "wrong-size"
  | "wrong-terrain"
  | "unknown-letter"
  | "duplicate-animal"
  | "land-animal-in-water"
  | "piece-in-own-den"
  | "both-dens-entered"
  | "empty-board"
  | "bad-record"
  | "newer-version";

/** Thrown on bad input. The call that throws it has changed nothing. */
export class RulesError extends Error {
  override readonly name = "RulesError";
  /** The cause, stable across releases. */
  readonly code: RulesErrorCode;
  /** The line at fault, from 1, when the input was a game record. */
  readonly line: number | undefined;

  /**
   * Under CommonJS each entry point has its own copy of this class, and `instanceof` must hold across them.
   * @internal
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "RulesError";
  }

  constructor(code: RulesErrorCode, message: string, line?: number) {
    super(line === undefined ? message : `Line ${line}: ${message}`);
    this.code = code;
    this.line = line;
  }
}

const LONGEST_QUOTE = 60;

/** Shows a piece of input within a message. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

/** Refuses anything but an object whose keys are all `known`. */
export function requireOptions(options: unknown, known: readonly string[]): void {
  const expected = `a plain object with any of ${known.join(", ")}`;
  if (typeof options !== "object" || options === null || Symbol.iterator in options) {
    throw new RulesError("invalid-argument", `Expected ${expected}, got ${quote(options)}.`);
  }
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray !== undefined) {
    throw new RulesError("invalid-argument", `Unknown option ${quote(stray)}: expected ${expected}.`);
  }
}
