import { MAX_LEVELS_PER_AWARD } from "../errors/limits.js";
import { invalid, requireAtMost } from "../errors/require.js";
import { withoutResidue } from "../values/modifier.js";

interface HasCurve {
  readonly characterName: string;
  experienceCurve(level: number): number;
}

/** The whole points that it takes to leave `level`. `Infinity` at the last level. */
export function levelCost(character: HasCurve, level: number): number {
  const cost = character.experienceCurve(level);
  if (typeof cost === "number" && cost > 0) return Math.max(1, Math.ceil(withoutResidue(cost)));
  throw invalid(`The experience curve of ${character.characterName} at level ${level}`, "above 0", cost);
}

/** How many levels `points` give from `level` on. Asked before an award, so that a faulty curve changes nothing. */
export function levelsPaidFor(character: HasCurve, level: number, points: number): number {
  let left = points;
  for (let levels = 0; ; levels++) {
    requireAtMost(levels, MAX_LEVELS_PER_AWARD, "levels from one award of experience");
    left -= levelCost(character, level + levels);
    if (left < 0) return levels;
  }
}
