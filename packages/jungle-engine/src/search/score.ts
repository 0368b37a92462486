// A score is for the side to move. A forced result is WIN less the plies from the root to the game's end, so
// that a faster win scores higher. Every judgement lies well inside that range.

const WIN = 30_000;
export const INFINITE = 31_000;
export const DRAW = 0;
/** Scores from here up are forced wins. */
export const FORCED = 29_000;
export const MAX_JUDGEMENT = 10_000;

/** The deepest that a search may be asked to go. */
export const MAX_DEPTH = 100;
/** The longest line that it follows, quiescence included. */
export const MAX_PLY = 128;

export const winAt = (ply: number): number => WIN - ply;
export const lossAt = (ply: number): number => ply - WIN;
export const isForced = (score: number): boolean => score >= FORCED || score <= -FORCED;
export const pliesToEnd = (score: number): number => WIN - Math.abs(score);

/** The score, as seen from `plies` nearer to the root. Negative `plies` move it the other way. */
export function fromRoot(score: number, plies: number): number {
  return score >= FORCED ? score - plies : score <= -FORCED ? score + plies : score;
}
