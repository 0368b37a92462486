import { balance, formatChance, restoreFighter, type Side } from "@arena/core";
import type { Duel } from "../duel.js";
import type { DuelInput } from "../input.js";

/** Whose number to change, which one, and the chance that they should then have. */
export interface BalanceQuestion extends Duel {
  readonly side: Side;
  readonly adjust: "hitPoints" | "damageBonus";
  readonly chance: number;
}

/** A change to the form, and a sentence about it. */
export interface Proposal {
  readonly field: keyof DuelInput;
  readonly value: string;
  readonly text: string;
  /** Whether every value gives the same chance. */
  readonly isFutile: boolean;
}

/** May take many seconds. Throws for a duel past the library's limits. */
export function findBalance(question: BalanceQuestion): Proposal {
  const { fighter1, fighter2, starter, side, adjust, chance } = question;
  const { nearest, reachable } = balance(restoreFighter(fighter1), restoreFighter(fighter2), {
    starter,
    side,
    adjust,
    chance,
  });
  const { name, hitPoints, weapon } = nearest.fighter;
  const isHitPoints = adjust === "hitPoints";
  const value = String(isHitPoints ? hitPoints : weapon?.damage);
  const unit = isHitPoints ? `hit point${hitPoints === 1 ? "" : "s"}` : "damage";
  const caveat = reachable ? "" : `No value gives ${formatChance(chance)}. `;
  // The nearest that can be had is the far end of the scale, so all values are there.
  const isFutile = !reachable && (nearest.chance === 0 || nearest.chance === 1);
  const outcome = `${name} wins ${formatChance(nearest.chance)} of fights.`;
  return {
    field: `${isHitPoints ? "hp" : "damage"}${side === "fighter1" ? 1 : 2}`,
    value,
    text: isFutile ? `No value makes a difference: ${outcome}` : `${caveat}With ${value} ${unit}, ${outcome}`,
    isFutile,
  };
}
