import type { Character } from "../character.js";
import { requireFunction, requireOptions } from "../errors/require.js";
import type { BattleContext } from "./battle-context.js";

/** A blow that has landed. */
export interface Blow {
  readonly power: number;
  /** The target's rate for the blow's element. */
  readonly rate: number;
  readonly critical: boolean;
}

/** A rule must change nothing, and give a finite number. */
export type Rule = (user: Character, target: Character, context: BattleContext) => number;

/** The rules of one blow. */
export interface BlowRules {
  /** A number that is worked out once for a blow, and that its other rules can read, such as a d20's. */
  readonly roll: Rule;
  /** The chance that it lands. By default 1. */
  readonly hit: Rule;
  /** The chance that one which lands is critical. By default 0. */
  readonly critical: Rule;
  /** The health lost; below 0 counts as 0. By default the usual damage times `rate`, doubled when critical. */
  readonly damage: Rule;
}

/** The rules of a battle. */
export interface BattleRules extends BlowRules {
  /** Who acts first in a round: the highest. On a gauge, its speed. By default `agility`. The target is the user. */
  readonly order: Rule;
  /** The health that a guarding target loses in place of `damage`. By default half of it. */
  readonly guard: Rule;
  /** The chance to get away, where `target` is the most agile enemy. By default 0.5. */
  readonly flee: Rule;
}

/**
 * - `rounds`: each acts as it chooses.
 * - `planned`: everyone chooses, the heroes first, and then the round is played. A guard lasts for its round. One combatant's
 *   actions are played together, at the lowest of their priorities. An instant one is played as it is chosen.
 * - `gauge`: the quick act more often. A change of speed counts from the next turn of anyone, and heroes win a tie.
 */
export type TurnOrderKind = "rounds" | "planned" | "gauge";

export const TURN_ORDERS: readonly TurnOrderKind[] = ["rounds", "planned", "gauge"];
export const BLOW_RULES = ["roll", "hit", "critical", "damage"] as const;
export const RULE_NAMES = ["order", "roll", "hit", "critical", "damage", "guard", "flee"] as const;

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
