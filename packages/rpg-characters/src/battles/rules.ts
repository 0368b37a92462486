import type { Character } from "../character.js";
import { requireFunction, requireOptions } from "../errors/require.js";

/** A blow that has landed. */
export interface Blow {
  readonly power: number;
  /** The target's rate for the blow's element. */
  readonly rate: number;
  readonly critical: boolean;
}

/** The rules of one blow. Each must change nothing, and give a finite number. */
export interface BlowRules {
  /** The chance that it lands. By default 1. */
  readonly hit: (user: Character, target: Character) => number;
  /** The chance that one which lands is critical. By default 0. */
  readonly critical: (user: Character, target: Character) => number;
  /** The health lost; below 0 counts as 0. By default the usual damage times `rate`, doubled when critical. */
  readonly damage: (user: Character, target: Character, blow: Blow) => number;
}

/** The rules of a battle. */
export interface BattleRules extends BlowRules {
  /** Who acts first in a round: the highest. By default `agility`. */
  readonly order: (character: Character) => number;
  /** The health that a guarding target loses in place of `damage`. By default half of it. */
  readonly guard: (user: Character, target: Character, blow: { readonly damage: number }) => number;
  /** The chance to get away, where `target` is the most agile enemy. By default 0.5. */
  readonly flee: (user: Character, target: Character) => number;
}

export const RULE_NAMES = ["order", "hit", "critical", "damage", "guard", "flee"] as const;

/** Gives a frozen copy, without the rules that are `undefined`. */
export function requireRules(
  rules: Partial<BattleRules>,
  names: readonly (keyof BattleRules)[],
): Partial<BattleRules> {
  const given = Object.entries(requireOptions(rules, "A set of rules", names)).filter(
    ([, rule]) => rule !== undefined,
  );
  for (const [name, rule] of given) requireFunction(rule, `The rule "${name}"`);
  return Object.freeze(Object.fromEntries(given));
}
