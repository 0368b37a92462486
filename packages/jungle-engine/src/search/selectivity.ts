// How much of the tree is skipped. Margins are in points of score, and depths in plies.
//
// There is no null move. It wins no games here, and zugzwang, which it misjudges, decides many Jungle endings.
// Singular extensions, correction history, razoring and favouring the animal that last moved win none either.
import { MAX_MOVES } from "@jungle/rules/position";
import { MAX_PLY } from "./score.js";

/** About how far a score moves with each ply of search. */
const SWING = 70;
const RECORD_PER_PLY = 10_000;

/** Whether a position is so far above beta that no reply within `depth` is likely to bring it back. */
export function isFarAhead(lead: number, depth: number, isImproving: boolean): boolean {
  return depth <= 8 && lead >= 10 + SWING * (isImproving ? depth - 1 : depth);
}

/** Whether a quiet move is too late in the order, or too far below alpha, to be worth a look. */
export function isHopeless(tried: number, deficit: number, depth: number, isImproving: boolean): boolean {
  if (tried >= (3 + depth * depth) >> (isImproving ? 0 : 1)) return true;
  return depth <= 6 && deficit >= 80 + SWING * depth;
}

const REDUCTIONS = Uint8Array.from({ length: MAX_PLY * MAX_MOVES }, (_, index) => {
  const [depth, tried] = [Math.floor(index / MAX_MOVES), index % MAX_MOVES];
  return depth === 0 || tried === 0 ? 0 : 0.6 + (Math.log(depth) * Math.log(tried + 1)) / 2.1;
});

/** How much shallower to search a quiet move at first, after `tried` others, given its record. */
export function lateReduction(depth: number, tried: number, record: number): number {
  return REDUCTIONS[depth * MAX_MOVES + tried] - ((record / RECORD_PER_PLY) | 0);
}
