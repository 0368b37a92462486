// Large sums of dice are slow to work out. This bounds their work from below without that, to refuse sooner.
import { forceOf } from "../blow.js";
import type { Damage } from "../damage/damage.js";
import { parseDamage } from "../damage/notation.js";
import type { Duellist } from "../duel.js";
import { type Outline, type Pace, requireComputable } from "./work.js";

/** The chances of a sum with fewer totals than this take no time to speak of. */
const MANY_TOTALS = 1000;

/** Refuses a pairing of `fighters` only if `requireComputable` would, given the real blows. */
export function refuseAtFirstLook(fighters: readonly Duellist[]): void {
  const damages = fighters.map(({ weapon }) => parseDamage(weapon.damage));
  damages.forEach(({ isSum, lowest, highest }, one) => {
    if (!isSum || highest - lowest < MANY_TOTALS) return;
    fighters.forEach((fighter2, other) => {
      if (other === one) return;
      const fighter1 = fighters[one];
      const paces = {
        fighter1: bestPace(fighter1, damages[one], fighter2),
        fighter2: bestPace(fighter2, damages[other], fighter1),
      };
      const isStalemate = paces.fighter1.blow.most === 0 && paces.fighter2.blow.most === 0;
      if (!isStalemate) requireComputable({ fighter1, fighter2 }, paces);
    });
  });
}

/** Has the real blow's least and most damage, at least its mean, and at most its scatter and passes. */
export function bestPace(
  { weapon }: Duellist,
  damage: Damage,
  { armour, hitPoints }: Duellist,
): Pace<Outline> {
  const { minDamage, maxDamage, missChance, criticalChance } = weapon;
  // Totals below 0 deal 0, which raises the mean by no more than it raises the lowest.
  const meanRoll = damage.meanAtMost + (minDamage - damage.lowest);
  const blow = { least: missChance > 0 ? 0 : hitPoints, most: 0, mean: 0 };
  let passes = 0;
  for (const critical of [false, true]) {
    const share = (1 - missChance) * (critical ? criticalChance : 1 - criticalChance);
    if (share === 0) continue;
    const times = forceOf(weapon, 100, critical) / 100;
    const dealt = (roll: number) => Math.max(0, forceOf(weapon, roll, critical) - armour);
    const least = Math.min(dealt(minDamage), hitPoints);
    const most = Math.min(dealt(maxDamage), hitPoints);
    blow.least = Math.min(blow.least, least);
    blow.most = Math.max(blow.most, most);
    blow.mean += share * Math.min(dealt(maxDamage), times * meanRoll - Math.min(armour, times * minDamage));
    if (damage.isSum) passes += Math.floor((most - least) / times);
  }
  return { blow, scatter: 0, passes };
}
