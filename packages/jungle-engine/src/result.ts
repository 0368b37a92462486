import type { Move } from "@jungle/rules";
import { unpackMove } from "@jungle/rules/position";
import type { Findings, RootLine } from "./search/deepen.js";
import { isForced, pliesToEnd } from "./search/score.js";

/** A result that the loser cannot avoid, for the side to move. */
export interface ForcedResult {
  readonly result: "win" | "loss";
  /** Until the game ends. A search that ran out of time may have missed a faster way. */
  readonly plies: number;
}

/** A move, and what the engine expects of it. Frozen. */
export interface ScoredLine {
  readonly move: Move;
  /**
   * For the side to move: 0 is even, 200 is worth about 73% of the points, and a judgement stays within
   * ±10,000. A forced result is ±(30,000 − plies), so that all scores compare.
   */
  readonly score: number;
  readonly forced: ForcedResult | undefined;
  /** The expected moves of both players, from `move` on. */
  readonly line: readonly Move[];
}

/** The move that the engine plays, and how it got there. Frozen. */
export interface SearchResult extends ScoredLine {
  /**
   * As many moves as `lines` asked for, if there are that many. The one played comes first. The engine takes a draw
   * only when it is over 20 points behind, so a draw's 0 can follow a score that is a little lower.
   */
  readonly lines: readonly ScoredLine[];
  /** The last depth that was searched to its end, in plies. */
  readonly depth: number;
  readonly nodes: number;
  readonly timeMs: number;
}

/** A result as plain data that can be sent from another thread. */
export interface Report extends Findings {
  readonly nodes: number;
  readonly timeMs: number;
}

export function resultOf({ lines: found, depth, nodes, timeMs }: Report): SearchResult {
  const lines = Object.freeze(found.map(scoredLineOf));
  return Object.freeze({ ...lines[0], lines, depth, nodes, timeMs });
}

function scoredLineOf({ moves, score }: RootLine): ScoredLine {
  const line = Object.freeze(moves.map(unpackMove));
  const forced: ForcedResult = { result: score > 0 ? "win" : "loss", plies: pliesToEnd(score) };
  return Object.freeze({
    move: line[0],
    score,
    forced: isForced(score) ? Object.freeze(forced) : undefined,
    line,
  });
}
