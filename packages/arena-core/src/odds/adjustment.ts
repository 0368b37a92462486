import { canHurt } from "../blow.js";
import { damageOf } from "../damage/rolls.js";
import { type BySide, type Duellist, opponentOf, requireEnding, type Side } from "../duel.js";
import { Fighter } from "../fighter.js";
import { blowsOf } from "./duellists.js";
import { firstWhere } from "./search.js";

/** A number of one fighter's that balancing changes. A higher one never lowers their chance to win. */
export interface Adjustment {
  readonly current: number;
  /** Past these bounds, the chance changes no more. */
  readonly min: number;
  readonly max: number;
  /** Where to start looking. */
  readonly guess: number;
  fighterAt(value: number): Fighter;
}

export function hitPointsAdjustment(duel: BySide<Duellist>, side: Side): Adjustment {
  const { name, hitPoints, weapon, armour, feminine } = duel[side];
  const other = opponentOf(side);
  const fighterAt = (value: number) => new Fighter(name, value, weapon, { armour, feminine });
  const blows = blowsOf(requireEnding(duel));
  if (blows[side].most === 0 || blows[other].most === 0) {
    return { current: hitPoints, min: hitPoints, max: hitPoints, guess: hitPoints, fighterAt };
  }
  const max = Number.MAX_SAFE_INTEGER - 1;
  const takenWhileKilling = (duel[other].hitPoints / blows[side].mean) * blows[other].mean;
  const guess = Math.max(1, Math.min(max, Math.round(takenWhileKilling) || 1));
  return { current: hitPoints, min: 1, max, guess, fighterAt };
}

export function damageBonusAdjustment(duel: BySide<Duellist>, side: Side): Adjustment {
  const { name, hitPoints, weapon, armour, feminine } = duel[side];
  const opponent = duel[opponentOf(side)];
  const fighterAt = (value: number) =>
    new Fighter(name, hitPoints, weapon.withBonus(value), { armour, feminine });
  const { lowest, highest } = damageOf(weapon);
  // From a bonus that leaves nothing of the best roll, to one with which the worst kills.
  let min = Math.min(0, -highest);
  const max = Math.max(0, opponent.hitPoints + opponent.armour - lowest);
  if (!canHurt(opponent.weapon, armour)) {
    // Against someone harmless, too low a bonus gives no duel at all.
    requireEnding({ ...duel, [side]: fighterAt(max) });
    const hurts = (bonus: number) => canHurt({ ...weapon, maxDamage: highest + bonus }, opponent.armour);
    min = firstWhere(hurts, min, max, 0);
  }
  const current = Math.max(0, min);
  return { current, min, max, guess: current, fighterAt };
}
