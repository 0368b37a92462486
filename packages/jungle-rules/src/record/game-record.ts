import type { Game } from "../game.js";
import type { Outcome } from "../outcome.js";

/** A game, and what people have written about it. */
export interface GameRecord {
  readonly game: Game;
  /** The players' names. */
  readonly player1?: string | undefined;
  readonly player2?: string | undefined;
  /** Free text; `YYYY-MM-DD` by custom. */
  readonly date?: string | undefined;
  /** Any other tags, such as `Event`. A name is a letter followed by letters, digits, `_` or `-`. */
  readonly tags?: Readonly<Record<string, string>> | undefined;
  /** Comments by the number of plies played before them: 0 opens the game. Outer spaces are not kept. */
  readonly comments?: Readonly<Record<number, string>> | undefined;
}

export const VERSION = 1;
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
