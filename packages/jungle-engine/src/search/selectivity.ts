// How much of the tree is skipped. Margins are in points of score, and depths in plies.
import { MAX_MOVES } from "@jungle/rules/position";
import { MAX_PLY } from "./score.js";

const P = (globalThis as unknown as { P?: Record<string, number> }).P ?? {};
export const X = {
  rfp: 70,
  rfpD: 8,
  fut0: 80,
  fut: 70,
  futD: 6,
  lmp: 3,
  lmpK: 1,
  lmr0: 0.6,
  lmr: 2.1,
  hist: 10000,
  nmp: 3,
  nmpP: 3,
  ext: 1,
  iir: 4,
  asp: 25,
  ...P,
};

/** Whether a position is so far above beta that no reply within `depth` is likely to bring it back. */
export function isFarAhead(lead: number, depth: number, isImproving: boolean): boolean {
  return depth <= X.rfpD && lead >= X.rfp * (isImproving ? depth - 1 : depth) + 10;
}

/** Whether a quiet move is too late in the order, or too far below alpha, to be worth a look. */
export function isHopeless(tried: number, deficit: number, depth: number, isImproving: boolean): boolean {
  if (tried >= (X.lmp + X.lmpK * depth * depth) >> (isImproving ? 0 : 1)) return true;
  return depth <= X.futD && deficit >= X.fut0 + X.fut * depth;
}

/** How much shallower than `depth` to search after a pass. */
export function passReduction(lead: number, depth: number): number {
  return X.nmp + (depth >> 2) + Math.min((lead / 200) | 0, 3);
}

const REDUCTIONS = Uint8Array.from({ length: MAX_PLY * MAX_MOVES }, (_, index) => {
  const [depth, tried] = [Math.floor(index / MAX_MOVES), index % MAX_MOVES];
  return depth === 0 || tried === 0 ? 0 : X.lmr0 + (Math.log(depth) * Math.log(tried + 1)) / X.lmr;
});

/** How much shallower to search a quiet move at first, after `tried` others, given its record. */
export function lateReduction(depth: number, tried: number, record: number): number {
  return REDUCTIONS[depth * MAX_MOVES + tried] - ((record / X.hist) | 0);
}
