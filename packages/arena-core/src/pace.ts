import { cycleOf, forceOf } from "./blow.js";
import { damageOf } from "./damage/rolls.js";
import { passesFor, type Run } from "./damage/run.js";
import type { Weapon } from "./weapon.js";

/** What the limits need to know of a blow. */
export interface Pace {
  readonly least: number;
  readonly most: number;
  readonly mean: number;
  /** The mean square of the damage above the least. */
  readonly scatter: number;
  /** How many passes it takes to add the blow to a list of totals. */
  readonly passes: number;
}

/** The mean of a blow that hurts too rarely for `rolls` to show it. */
const FAINT = 1e-100;

/**
 * Sums up the blow that `blowOf` lists, without listing it. `rolls` are the weapon's totals, in rising order
 * and with steps of 1.
 */
export function paceOf(weapon: Weapon, rolls: readonly Run[], armour: number, hitPoints: number): Pace {
  const { minDamage, maxDamage, missChance, criticalChance } = weapon;
  const weakest = missChance > 0 ? 0 : forceOf(weapon, minDamage, criticalChance === 1);
  const strongest = missChance === 1 ? 0 : forceOf(weapon, maxDamage, criticalChance > 0);
  const least = Math.max(0, Math.min(hitPoints, weakest - armour));
  const most = Math.max(0, Math.min(hitPoints, strongest - armour));
  const isSum = damageOf(weapon).sum !== undefined;
  let mean = 0;
  let scatter = 0;
  let passes = Number(least === 0) + Number(most === hitPoints);

  for (let kind = 0; kind < 2; kind++) {
    const critical = kind === 1;
    const share = (1 - missChance) * (critical ? criticalChance : 1 - criticalChance);
    if (share === 0) continue;
    const hundredths = forceOf(weapon, 100, critical);
    // Rolls below the first of these deal nothing, and those from the second on kill.
    const hurting = Math.max(minDamage, Math.ceil(((armour + 1) * 100) / hundredths));
    const killing = Math.max(minDamage, Math.ceil(((armour + hitPoints) * 100) / hundredths));
    if (isSum) passes += Math.max(0, Math.min(maxDamage + 1, killing) - hurting);
    const cycle = cycleOf(weapon, critical);
    let kills = 0;
    for (let index = 0; index < rolls.length; index++) {
      const { first, count, chance } = rolls[index];
      const each = (share * chance) / count;
      // A sketch may reach below the weapon's least roll.
      const from = hurting > minDamage ? Math.max(first, hurting) : first;
      const end = killing > minDamage ? Math.min(first + count, killing) : first;
      kills += each * Math.min(count, first + count - end);
      const values = end - from;
      if (values <= 0) continue;
      const low = Math.max(least, forceOf(weapon, from, critical) - armour);
      const high = values === 1 ? low : Math.max(least, forceOf(weapon, end - 1, critical) - armour);
      const middle = (low + high) / 2;
      mean += each * values * middle;
      scatter += each * values * ((middle - least) ** 2 + ((high - low) * (high - low + 2)) / 12);
      if (!isSum) passes += passesFor(values, cycle);
    }
    mean += kills * hitPoints;
    scatter += kills * (hitPoints - least) ** 2;
  }
  return { least, most, mean: most === 0 ? 0 : Math.max(FAINT, least, mean), scatter, passes };
}
