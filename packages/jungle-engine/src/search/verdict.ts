// What can be said of a position without searching it.
import { type Endgames, UNKNOWN } from "../endgames/endgames.js";
import { DRAWN, isWin, MAX_TABLE_PIECES } from "../endgames/solve.js";
import { intruderAt } from "./dens.js";
import type { Path } from "./path.js";
import { DRAW, lossAt, MAX_JUDGEMENT, MAX_PLY, winAt } from "./score.js";

export const UNDECIDED = 32_000;

/** The exact score at the end of a path that has just grown by a move, or `UNDECIDED`. */
export function verdictOn(path: Path, endgames: Endgames): number {
  const { position, ply } = path;
  if (position.winner() >= 0) return lossAt(ply);
  if (path.repeats()) return DRAW;
  if (path.pliesLeft() <= 0) return position.moves().length === 0 ? stuckScore(path) : DRAW;
  if (intruderAt(position.board, position.side ^ 1) >= 0) return winAt(ply + 1);
  if (ply >= MAX_PLY - 1) return path.judge();
  return path.pieceCount <= MAX_TABLE_PIECES ? tableVerdict(path, endgames) : UNDECIDED;
}

/** The score of a side that has no move. */
export function stuckScore({ position, ply }: Path): number {
  return position.rules.noMoveIsDraw ? DRAW : lossAt(ply);
}

/** The tables know nothing of the draw rules, so a win counts only if neither of those can cut it short. */
export function tableVerdict(path: Path, endgames: Endgames): number {
  const value = endgames.lookUp(path.position);
  if (value === UNKNOWN) return UNDECIDED;
  if (value === DRAWN) return DRAW;
  const plies = value - 1;
  if (plies > path.pliesLeft() || path.canRepeatThePast()) return UNDECIDED;
  return isWin(value) ? winAt(path.ply + plies) : lossAt(path.ply + plies);
}

/** A guess at the score. A table's win that could not be trusted as exact still shows the way. */
export function judgementOn(path: Path, endgames: Endgames): number {
  const value = path.pieceCount <= MAX_TABLE_PIECES ? endgames.lookUp(path.position) : UNKNOWN;
  if (value <= DRAWN) return path.judge();
  const score = MAX_JUDGEMENT - 50 * value;
  return isWin(value) ? score : -score;
}
