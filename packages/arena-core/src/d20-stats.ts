import { ArenaError } from "./arena-error.js";
import { requireChoice, requireFields, requireWhole } from "./checks.js";
import type { Weapon } from "./weapon.js";

/** A fighter's figures for the d20 attack. */
export interface D20Stats {
  /** With it, a blow lands if a d20 plus this reaches the defender's `ac`. Without it, no d20 is rolled. */
  readonly hit?: number | undefined;
  /** The armour class, which counts against those who have a `hit`. 10 by default. */
  readonly ac?: number | undefined;
  /** The blows struck in a turn, from 1 (the default) to 100. */
  readonly attacks?: number | undefined;
  /** Keeps the higher of two d20. It needs a `hit`, and cancels out with `disadvantage`. */
  readonly advantage?: boolean | undefined;
  /** Keeps the lower of two d20. */
  readonly disadvantage?: boolean | undefined;
}

export const MAX_BONUS = 1_000_000;
export const MAX_ATTACKS = 100;

/** Gives a frozen copy of the figures that say something, or `undefined` if none does. */
export function requireD20Stats(stats: D20Stats = {}, weapon?: Weapon): D20Stats | undefined {
  requireFields(stats, "The option d20Stats", ["hit", "ac", "attacks", "advantage", "disadvantage"]);
  const { hit, ac, attacks = 1, advantage = false, disadvantage = false } = stats;
  const checked = {
    ...(hit !== undefined && { hit: requireWhole(hit, "The bonus to hit", -MAX_BONUS, MAX_BONUS) }),
    ...(ac !== undefined && { ac: requireWhole(ac, "The armour class", 0, MAX_BONUS) }),
    ...(requireWhole(attacks, "The number of attacks", 1, MAX_ATTACKS) > 1 && { attacks }),
    ...(requireChoice(advantage, "Advantage", [true, false]) && { advantage }),
    ...(requireChoice(disadvantage, "Disadvantage", [true, false]) && { disadvantage }),
  };
  if (hit === undefined && (advantage || disadvantage)) {
    throw new ArenaError("invalid-argument", "Advantage and disadvantage need a bonus to hit, if only 0.");
  }
  if (hit !== undefined && weapon && (weapon.criticalChance > 0 || weapon.criticalMultiplier !== 2)) {
    const message = "With a bonus to hit, a 20 is the critical hit: give no critical chance or multiplier.";
    throw new ArenaError("invalid-argument", message);
  }
  return Object.keys(checked).length > 0 ? Object.freeze(checked) : undefined;
}
