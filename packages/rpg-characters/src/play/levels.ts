import type { Character } from "../character.js";
import { MAX_AMOUNT, MAX_LEVELS_PER_AWARD } from "../limits.js";
import { withoutResidue } from "../modifier.js";
import { invalid, requireAtMost, requireWhole } from "../require.js";
import { STATS, type Stats, withinBounds } from "../stat.js";
import { type State, stateOf } from "./state.js";
import { forgetCuts, recalculate } from "./stats.js";
import { isUnaffected, setHealth, setMana } from "./vitals.js";

export function gainLevel(state: State, gains: Stats): void {
  requireAtMost(state.level + 1, MAX_AMOUNT, "levels");
  state.level++;
  state.events?.queue({ type: "levelGained", level: state.level });
  for (const stat of STATS) state.base[stat] = withinBounds(stat, state.base[stat] + gains[stat]);
  recalculate(state);
  setHealth(state, state.maxHealth, "levelUp");
  setMana(state, state.maxMana);
  forgetCuts(state);
  state.events?.deliver();
}

export function gainExperience(character: Character, award: number): number {
  const state = stateOf(character);
  const points = requireWhole(award, "Experience");
  if (isUnaffected(state, "experience")) return 0;

  // The whole award is worked out first, so that a faulty curve changes nothing.
  let left = requireWhole(state.experience + points, "Unspent experience");
  let levels = 0;
  for (
    let cost = costOf(character, state.level);
    left >= cost;
    cost = costOf(character, state.level + levels)
  ) {
    left -= cost;
    requireAtMost(++levels, MAX_LEVELS_PER_AWARD, "levels from one award");
  }

  const level = state.level + levels;
  state.experience += points;
  state.events?.emit({ type: "experienceGained", points, levels, level });
  // Paid level by level, since a listener may award more on the way.
  for (let gained = 0; gained < levels; gained++) {
    const cost = costOf(character, state.level);
    if (state.experience < cost) break;
    state.experience -= cost;
    character.levelUp();
  }
  return levels;
}

/** The whole points that it takes to leave `level`. `Infinity` at the last level. */
export function costOf(character: Character, level: number): number {
  const cost = character.experienceCurve(level);
  if (typeof cost === "number" && cost > 0) return Math.max(1, Math.ceil(withoutResidue(cost)));
  throw invalid(`The experience curve of ${character.characterName} at level ${level}`, "above 0", cost);
}
