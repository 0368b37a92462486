import type { Mark, Move, Rules } from "@jungle/rules";
import type { ScoredLine } from "../result.js";
import { expectedPoints } from "../scores.js";
import { lostPiece } from "./lost-piece.js";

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
   * From a cost of 0.1, 0.2 and 0.3. Letting a forced win slip is at least an inaccuracy, losing a piece is at least
   * a mistake, and a move into a forced loss is a blunder unless the best move loses by force too.
   */
  readonly fault: MoveFault | undefined;
  /**
   * The animal that the move loses within six plies, for nothing or for much less, where the best move does not. A
   * sacrifice that scores about as well as the best move has none, nor has a move with a forced result.
   */
  readonly loses: Move["captured"];
}

/** A piece given up at a cost of fewer points than this has bought something: it is a sacrifice. */
const SOUND_SACRIFICE = 10;

export function moveReviewOf(ply: number, played: ScoredLine, found: ScoredLine, rules: Rules): MoveReview {
  const best = found.score > played.score ? found : played;
  const cost = expectedPoints(best.score) - expectedPoints(played.score);
  // Once the result is forced, pieces no longer count.
  const mayLosePiece = !played.forced && best.score - played.score >= SOUND_SACRIFICE;
  const loses = mayLosePiece ? lostPiece(played.line, best.line, rules) : undefined;
  return Object.freeze({ ply, played, best, cost, fault: faultOf({ played, best, cost, loses }), loses });
}

export const walksIntoLoss = (played: ScoredLine, best: ScoredLine): boolean =>
  played.forced?.result === "loss" && best.forced?.result !== "loss";

const letsWinSlip = (played: ScoredLine, best: ScoredLine): boolean =>
  best.forced?.result === "win" && played.forced?.result !== "win";

function faultOf({ played, best, cost, loses }: Omit<MoveReview, "ply" | "fault">): MoveFault | undefined {
  if (cost >= 0.3 || walksIntoLoss(played, best)) return "blunder";
  if (cost >= 0.2 || loses) return "mistake";
  return cost >= 0.1 || letsWinSlip(played, best) ? "inaccuracy" : undefined;
}
