import { ArenaError } from "../arena-error.js";
import { armourClassOf, d20AttackOf, FACES } from "../attack-roll.js";
import { canHurt, hitOf } from "../blow.js";
import {
  type ArmedFighter,
  attacksOf,
  type BySide,
  type Duellist,
  opponentOf,
  requireEnding,
  type Side,
} from "../duel.js";
import { type Fighter, fighterOf } from "../fighter.js";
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
  const { hitPoints } = duel[side];
  const other = opponentOf(side);
  const fighterAt = (value: number) => fighterOf({ ...duel[side], hitPoints: value });
  const blows = blowsOf(requireEnding(duel));
  if (blows[side].most === 0 || blows[other].most === 0) {
    return { current: hitPoints, min: hitPoints, max: hitPoints, guess: hitPoints, fighterAt };
  }
  const max = Number.MAX_SAFE_INTEGER - 1;
  const perTurn = (each: Side) => attacksOf(duel[each]) * blows[each].mean;
  const takenWhileKilling = (duel[other].hitPoints / perTurn(side)) * perTurn(other);
  const guess = Math.max(1, Math.min(max, Math.round(takenWhileKilling) || 1));
  return { current: hitPoints, min: 1, max, guess, fighterAt };
}

export function damageBonusAdjustment(duel: BySide<Duellist>, side: Side): Adjustment {
  const [own, opponent] = [duel[side], duel[opponentOf(side)]];
  const fighterAt = (value: number) =>
    fighterOf({ ...own, weapon: own.weapon.withBonus(value) }) as ArmedFighter;
  const [usual, critical] = [hitOf(own, "hit").damage, hitOf(own, "critical").damage];
  // From a bonus that leaves nothing of the best roll, to one with which the worst kills.
  let min = Math.min(0, -usual.highest, -critical.highest);
  const max = Math.max(0, opponent.hitPoints + opponent.armour - Math.min(usual.lowest, critical.lowest));
  if (!canHurt(opponent, own)) {
    // Against someone harmless, too low a bonus gives no duel at all.
    requireEnding({ ...duel, [side]: fighterAt(max) });
    min = firstWhere((bonus) => canHurt(fighterAt(bonus), opponent), min, max, 0);
  }
  const current = Math.max(0, min);
  return { current, min, max, guess: current, fighterAt };
}

/** From a bonus that lands only on a 20, to one that misses only on a 1. */
export function hitAdjustment(duel: BySide<Duellist>, side: Side): Adjustment {
  const { bonus, ac } = requireD20Attack(duel, side);
  return d20Adjustment(duel[side], "hit", bonus, ac - FACES, ac - 2);
}

/** From an armour class that only a 1 misses, to one that only a 20 hits. */
export function armourClassAdjustment(duel: BySide<Duellist>, side: Side): Adjustment {
  const { bonus } = requireD20Attack(duel, opponentOf(side));
  return d20Adjustment(duel[side], "ac", armourClassOf(duel[side]), Math.max(0, bonus + 2), bonus + FACES);
}

function d20Adjustment(
  own: Duellist,
  stat: "hit" | "ac",
  current: number,
  min: number,
  max: number,
): Adjustment {
  const fighterAt = (value: number) => fighterOf({ ...own, d20Stats: { ...own.d20Stats, [stat]: value } });
  return { current, min: Math.min(min, current), max: Math.max(max, current), guess: current, fighterAt };
}

function requireD20Attack(duel: BySide<Duellist>, side: Side) {
  const attack = d20AttackOf(requireEnding(duel)[side], duel[opponentOf(side)]);
  if (attack) return attack;
  throw new ArenaError(
    "invalid-argument",
    `${duel[side].name} has no bonus to hit, so there is no d20 to adjust.`,
  );
}
