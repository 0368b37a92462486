import type { Game } from "../game.js";
import type { Mark } from "../marks.js";
import type { Outcome } from "../outcome.js";
import { quote, RulesError, requireOptions } from "../rules-error.js";

/**
 * A game, and what people have written about it. You may play and undo on its `game`, and then save it. Moves that
 * were undone are left out, but with `annotations` they stay as a variation as far as they carry a comment, a mark or
 * another variation. Without, a comment on such a move is refused and not dropped: delete it first.
 */
export interface GameRecord {
  /** The main line. */
  readonly game: Game;
  /** The players' names. */
  readonly player1?: string | undefined;
  readonly player2?: string | undefined;
  /** Free text; `YYYY-MM-DD` by custom. */
  readonly date?: string | undefined;
  /** Any other tags, such as `Event`. A name is a letter followed by letters, digits, `_` or `-`. */
  readonly tags?: Readonly<Record<string, string>> | undefined;
  /** The main line's comments, by the number of plies played before them: 0 opens the game. Outer spaces are not kept. */
  readonly comments?: Readonly<Record<number, string>> | undefined;
  /**
   * The variations, marks and clock times, if there are any. `new GameTree(record)` reads and edits them. They
   * belong to moves and not to plies, so they stay true when `game` plays or undoes moves.
   */
  readonly annotations?: readonly AnnotatedMove[] | undefined;
  /** Another program's words for the end, such as `normal`. They are saved for as long as the game has that outcome. */
  readonly termination?: { readonly text: string; readonly outcome: Outcome | undefined } | undefined;
  /** The lines that start with `%`, if there are any. PGN gives them no meaning, and they are saved again. */
  readonly escapedLines?: readonly EscapedLine[] | undefined;
}

/** A line of a record that starts with `%`. */
export interface EscapedLine {
  /** What follows the `%`. */
  readonly text: string;
  /** How many plies of the main line come before it. Without one, it stands above the tags. */
  readonly ply?: number | undefined;
}

/** A move among a record's annotations. The list is flat, so that JSON can hold variations of any depth. */
export interface AnnotatedMove {
  /** As in `g3g4`. */
  readonly move: string;
  /** The index of the move that it follows, which comes earlier in the list, or -1 for a first move. */
  readonly after: number;
  /** Whether it was off the main line when the list was made. */
  readonly inVariation?: boolean | undefined;
  /** On the main line the record's `comments` count, and this only tells which move one of them was about. */
  readonly comment?: string | undefined;
  readonly commentBefore?: string | undefined;
  readonly commentAfter?: string | undefined;
  readonly marks?: readonly Mark[] | undefined;
  readonly clockMs?: number | undefined;
}

export const LATEST_VERSION = 2;
export const MAX_LENGTH = 10_000_000;
export const TAG_NAME = "\\p{L}[\\p{L}\\p{M}\\p{N}_-]*";

/** The tags that the format gives a meaning, in lower case. */
export const OWN_TAGS = [
  "junglerecord",
  "player1",
  "player2",
  "date",
  "rules",
  "fen",
  "result",
  "termination",
];

const RESULTS = { player1: "1-0", player2: "0-1", noOne: "1/2-1/2" };

export const resultOf = (outcome: Outcome | undefined): string => (outcome ? RESULTS[outcome.winner] : "*");

/** Checks a record's keys. Their values are checked where they are used. */
export function requireRecord(record: GameRecord): void {
  if (typeof record === "object" && record !== null && "startFen" in record) {
    throw new RulesError("invalid-argument", "Give the game in an object, as in saveRecord({ game }).");
  }
  requireOptions(record, [
    "game",
    "player1",
    "player2",
    "date",
    "tags",
    "comments",
    "annotations",
    "termination",
    "escapedLines",
  ]);
}

export function requireText(value: unknown, name: string): string {
  if (typeof value === "string") return value;
  throw new RulesError("invalid-argument", `${name} must be text, not ${quote(value)}.`);
}

/** Two comments in one place become one. */
export const joinComments = (first: string | undefined, second: string | undefined): string | undefined =>
  first && second ? `${first} ${second}` : first || second || undefined;

export const tooLong = (line?: number): RulesError =>
  new RulesError("limit-exceeded", `A record has at most ${MAX_LENGTH} characters.`, line);
