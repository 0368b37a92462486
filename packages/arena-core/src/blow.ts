// The rule of one blow, in its two forms: rolled once for the referee, and as a whole distribution.
import { requireWhole } from "./checks.js";
import { rollsOf } from "./damage/rolls.js";
import { clamped, lastOf, type Run, single } from "./damage/run.js";
import { draw, type RandomSource } from "./random.js";
import type { Weapon } from "./weapon.js";

/** What chance decided in one round. */
export type Strike = "miss" | { readonly roll: number; readonly critical: boolean };

/** What one blow may take from a defender. */
export interface Blow {
  readonly runs: readonly Run[];
  readonly least: number;
  readonly most: number;
  readonly mean: number;
}

/** All that a blow depends on in the one who receives it. */
export interface Defence {
  readonly armour: number;
  readonly hitPoints: number;
}

/**
 * The order of these draws is part of the contract of seeds. A chance of 0 draws nothing, so a plain weapon
 * takes exactly one number a round.
 */
export function rollStrike(weapon: Weapon, random: RandomSource): Strike {
  const happens = (chance: number) => chance > 0 && draw(random) < chance;
  if (happens(weapon.missChance)) return "miss";
  const roll = requireWhole(weapon.rollDamage(random), "The result of rollDamage");
  return { roll, critical: happens(weapon.criticalChance) };
}

/** The damage of a hit before armour. Counting in hundredths keeps 100 × 1.15 from falling short of 115. */
export function forceOf(weapon: Pick<Weapon, "criticalMultiplier">, roll: number, critical: boolean): number {
  return critical ? Math.floor((roll * Math.round(weapon.criticalMultiplier * 100)) / 100) : roll;
}

/** Whether any blow of `weapon` gets through `armour`. */
export function canHurt(weapon: Omit<Weapon, "rollDamage" | "withBonus">, armour: number): boolean {
  return weapon.missChance < 1 && forceOf(weapon, weapon.maxDamage, weapon.criticalChance > 0) > armour;
}

/** The distribution of a blow. Damage beyond the defender's `hitPoints` counts as `hitPoints`. */
export function blowOf(weapon: Weapon, { armour, hitPoints }: Defence): Blow {
  const { missChance, criticalChance } = weapon;
  const hits = (critical: boolean, share: number) =>
    share === 0 ? [] : hitRuns(weapon, armour, critical, share);
  const runs = clamped(
    [
      ...(missChance > 0 ? [single(0, missChance)] : []),
      ...hits(false, (1 - missChance) * (1 - criticalChance)),
      ...hits(true, (1 - missChance) * criticalChance),
    ],
    hitPoints,
  );
  let least = hitPoints;
  let most = 0;
  let mean = 0;
  for (const run of runs) {
    least = Math.min(least, run.first);
    most = Math.max(most, lastOf(run));
    mean += (run.chance * (run.first + lastOf(run))) / 2;
  }
  return { runs, least, most, mean };
}

/**
 * Rounding down spaces critical hits unevenly, but in a cycle: times 1.5, the rolls 2, 3, 4, 5 give 3, 4, 6,
 * 7. This is the number of rolls in it.
 */
function cycleOf(weapon: Weapon, critical: boolean): number {
  // The hundredths of the multiplier come round after 100 rolls, or sooner by their common divisor with 100.
  let divisor = 100;
  for (let rest = forceOf(weapon, 100, critical) % 100; rest > 0; ) [divisor, rest] = [rest, divisor % rest];
  return 100 / divisor;
}

/** A run of rolls splits into one run for each place in the cycle. */
function hitRuns(weapon: Weapon, armour: number, critical: boolean, share: number): Run[] {
  const cycle = cycleOf(weapon, critical);
  const step = forceOf(weapon, cycle, critical);
  const runs: Run[] = [];
  for (const rolls of rollsOf(weapon).runs) {
    for (let place = 0; place < Math.min(cycle, rolls.count); place++) {
      const first = forceOf(weapon, rolls.first + place, critical) - armour;
      const count = Math.ceil((rolls.count - place) / cycle);
      runs.push({ first, step, count, chance: share * rolls.chance * (count / rolls.count) });
    }
  }
  return runs;
}
