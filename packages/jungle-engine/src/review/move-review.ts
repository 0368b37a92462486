import type { Mark } from "@jungle/rules";
import type { ScoredLine } from "../result.js";
import { expectedPoints } from "../scores.js";

/** How bad a move was. */
export type MoveFault = "inaccuracy" | "mistake" | "blunder";

/** The mark that follows a move with each fault, from the least to the worst: `?!`, `?` and `??`. */
export const FAULT_MARKS: Readonly<Record<MoveFault, Mark>> = /* @__PURE__ */ Object.freeze({
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
});

/** The engine's opinion of one move of a game. Frozen. */
export interface MoveReview {
  /** Which ply of the game it was, from 1. */
  readonly ply: number;
  /** The move that was played, scored for its player. */
  readonly played: ScoredLine;
  /** The best move found. It is `played` when there is none better. */
  readonly best: ScoredLine;
  /** The share of the game's one point that the move gave away, from 0 to 1. */
  readonly cost: number;
  /**
   * From a cost of 0.1, 0.2 and 0.3. Letting a forced win slip is at least an inaccuracy, and a move into a forced
   * loss is a blunder unless the best move loses by force too.
   */
  readonly fault: MoveFault | undefined;
}

export function moveReviewOf(ply: number, played: ScoredLine, found: ScoredLine): MoveReview {
  const best = found.score > played.score ? found : played;
  const cost = expectedPoints(best.score) - expectedPoints(played.score);
  return Object.freeze({ ply, played, best, cost, fault: faultOf(played, best, cost) });
}

export const walksIntoLoss = (played: ScoredLine, best: ScoredLine): boolean =>
  played.forced?.result === "loss" && best.forced?.result !== "loss";

const letsWinSlip = (played: ScoredLine, best: ScoredLine): boolean =>
  best.forced?.result === "win" && played.forced?.result !== "win";

function faultOf(played: ScoredLine, best: ScoredLine, cost: number): MoveFault | undefined {
  if (cost >= 0.3 || walksIntoLoss(played, best)) return "blunder";
  if (cost >= 0.2) return "mistake";
  return cost >= 0.1 || letsWinSlip(played, best) ? "inaccuracy" : undefined;
}
