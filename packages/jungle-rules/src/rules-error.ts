import type { Animal } from "@jungle/model";
import type { Player } from "./names.js";
import type { Outcome } from "./outcome.js";
import type { Refusal } from "./refusal.js";
import type { Rules } from "./rules.js";

/**
 * Why a move was refused.
 *
 * - `unreadable-move`: the text is no move, or names a square that the board lacks.
 * - `game-over`: the game has ended.
 * - `no-piece`: the square is empty, or the animal named is not there.
 * - `not-your-piece`: the piece is the opponent's.
 * - `not-one-step`: the move is neither one step nor a jump that the animal can make.
 * - `own-den`: a piece may not enter its own den.
 * - `only-rat-swims`: another animal may not enter the water.
 * - `rat-blocks-jump`: a rat is in the way, in the lake.
 * - `own-piece`: a friend stands on the destination.
 * - `across-shore`: one of the two pieces is in the water, and the other on land.
 * - `outranked`: the animal may not take the enemy on the destination.
 */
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

/**
 * Why a call was refused: a move's {@link RefusalCode}, or one of these.
 *
 * - `invalid-argument`: a wrong call.
 * - `limit-exceeded`: too much input, such as over 100,000 plies in a game or ten million characters in a record.
 * - `off-board`: there is no such square.
 * - `unknown-rule`: there is no such rule or preset.
 * - `bad-fen`: a FEN is malformed.
 * - `wrong-size`, `wrong-terrain`: a position is not on the classic board.
 * - `unknown-letter`: a letter of a FEN names no animal.
 * - `duplicate-animal`, `land-animal-in-water`, `piece-in-own-den`, `both-dens-entered`, `empty-board`: no game could
 *   show the position.
 * - `bad-record`: a record is damaged. The error has the `line` at fault.
 * - `newer-version`: a record is of a later version than this release reads.
 */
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
  /** The game at fault, from 1, when the input held several records. */
  declare readonly gameNumber?: number;

  // The fields of a refusal, when a move was refused.
  declare readonly player?: Player;
  declare readonly animal?: Animal;
  declare readonly from?: string;
  declare readonly to?: string;
  declare readonly otherAnimal?: Animal;
  declare readonly otherSquare?: string;
  declare readonly rules?: Rules;
  declare readonly outcome?: Outcome;
  declare readonly input?: string;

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

export function errorFor({ legal: _, code, message, ...fields }: Refusal): RulesError {
  return Object.assign(new RulesError(code, message), fields);
}

const LONGEST_QUOTE = 60;

export const shorten = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

/** Shows a piece of input within a message. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(shorten(value));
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
