import type { BattleRules } from "@rpg/characters";
import { invalid } from "./checks.js";

export const DEFAULT_RULES: BattleRules = {
  order: (character) => character.agility,
  hit: () => 1,
  critical: () => 0,
  damage: (_, target, { power, rate, critical }) =>
    Math.max(1, power - target.defense / 2) * rate * (critical ? 2 : 1),
  guard: (_, __, { damage }) => damage / 2,
  flee: () => 0.5,
};

/** A rule written in code may give anything. */
export function ruled(value: number, rule: keyof BattleRules): number {
  if (Number.isFinite(value)) return value;
  throw invalid(`The result of the rule "${rule}"`, "a finite number", value);
}
