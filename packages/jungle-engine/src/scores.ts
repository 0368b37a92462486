import { show } from "./checks.js";
import { EngineError } from "./engine-error.js";
import type { ScoredLine } from "./result.js";

const SCORE_PER_LOGIT = 200;

/**
 * The share of the game's one point that a score stands for, from 0 to 1, for the same side as the score. It is
 * 1 / (1 + e^(−score / 200)): an even game is 0.5, and +200 about 0.73.
 * @throws {@link EngineError} `invalid-argument`.
 */
export function expectedPoints(score: number): number {
  if (typeof score !== "number" || Number.isNaN(score)) {
    throw new EngineError("invalid-argument", `A score is a number, not ${show(score)}.`);
  }
  return 1 / (1 + Math.exp(-score / SCORE_PER_LOGIT));
}

/** A line's score as people read it: `+35`, `-120` or `win in 7 plies`. */
export function describeScore(line: Pick<ScoredLine, "score" | "forced">): string {
  if (typeof line?.score !== "number") {
    throw new EngineError(
      "invalid-argument",
      `Expected a search's result or one of its lines, got ${show(line)}.`,
    );
  }
  const { score, forced } = line;
  if (forced) return `${forced.result} in ${forced.plies} ${forced.plies === 1 ? "ply" : "plies"}`;
  return score > 0 ? `+${score}` : `${score}`;
}
