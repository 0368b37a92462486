import { grouped, refuseOverLimit } from "../checks.js";
import { type Damage, MAX_DAMAGE } from "./damage.js";
import { keepHighest } from "./keep-highest.js";
import { dropsSome, isMirrored, type Pool, spreadOf, sum } from "./pool.js";
import { convolve, type Run, single } from "./run.js";

const MAX_POOLS = 20;
const MAX_DICE = 1000;
const MAX_SPREAD = 20_000;
const MAX_DICE_TO_KEEP_FROM = 100;
const MAX_KEPT_TOTAL = 1000;

/** The sum of one or more pools and a modifier. */
export function diceDamage(pools: readonly Pool[], modifier: number): Damage {
  const least = ({ sign, kept, sides }: Pool) => (sign > 0 ? kept : -kept * sides);
  const lowest = modifier + sum(pools, least);
  const spread = sum(pools, spreadOf);
  const dice = sum(pools, ({ count }) => count);
  const text = notation(pools, modifier);

  const limit = (value: number, max: number, rule: (max: string) => string) => {
    if (value > max) refuseOverLimit(`${text} is too large: ${rule(grouped(max))}.`, max);
  };
  limit(pools.length, MAX_POOLS, (max) => `a roll can have at most ${max} groups of dice`);
  limit(dice, MAX_DICE, (max) => `a roll can have at most ${max} dice`);
  if (dice > 1)
    limit(spread, MAX_SPREAD, (max) => `its lowest and highest totals can be at most ${max} apart`);
  for (const { count, kept, sides } of pools.filter(dropsSome)) {
    limit(count, MAX_DICE_TO_KEEP_FROM, (max) => `a group that keeps or drops dice can have at most ${max}`);
    limit(kept * sides, MAX_KEPT_TOTAL, (max) => `the dice that a group keeps can add up to at most ${max}`);
  }
  limit(
    Math.max(lowest + spread, -lowest),
    MAX_DAMAGE,
    (max) => `every total must be from -${max} to ${max}`,
  );

  return {
    text,
    lowest,
    highest: lowest + spread,
    runs() {
      if (dice === 1) return [{ first: lowest, step: 1, count: spread + 1, chance: 1 }];
      return Array.from(totals(pools), (chance, offset) => single(lowest + offset, chance));
    },
    plus: (bonus) => diceDamage(pools, modifier + bonus),
  };
}

function notation(pools: readonly Pool[], modifier: number): string {
  const terms = pools.map((pool) => {
    const { sign, count, sides, keep, kept } = pool;
    return `${sign > 0 ? "+" : "-"}${count}d${sides}${dropsSome(pool) ? `k${keep}${kept}` : ""}`;
  });
  if (modifier !== 0) terms.push(modifier > 0 ? `+${modifier}` : `${modifier}`);
  return terms.join("").replace(/^\+/, "");
}

/** The chance of each total, from the lowest up. */
function totals(pools: readonly Pool[]): Float64Array {
  let chances = Float64Array.of(1);
  const add = (runs: readonly Run[], spread: number) => {
    const sums = new Float64Array(chances.length + spread);
    for (const run of runs) convolve(chances, 0, chances.length - 1, run, sums);
    chances = sums;
  };
  // These take a pass for each of their totals, so they go in while the list is short.
  for (const pool of pools.filter(dropsSome)) {
    const best = keepHighest(pool.count, pool.sides, pool.kept);
    if (isMirrored(pool)) best.reverse();
    add(
      Array.from(best, (chance, offset) => single(offset, chance)),
      best.length - 1,
    );
  }
  for (const { count, sides } of pools.filter((pool) => !dropsSome(pool))) {
    for (let die = 0; die < count; die++) add([{ first: 0, step: 1, count: sides, chance: 1 }], sides - 1);
  }
  return chances;
}
