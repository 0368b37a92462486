import { ArenaError } from "../arena-error.js";
import { grouped, requireWhole } from "../checks.js";
import { type Damage, MAX_DAMAGE } from "./damage.js";
import { keepHighest } from "./keep-highest.js";
import { dropsSome, isMirrored, type Pool, spreadOf, sum } from "./pool.js";
import { convolve, type Run, single } from "./run.js";
import { sketchOf } from "./sketch.js";

const MAX_POOLS = 20;
const MAX_DICE = 1000;
const MAX_SPREAD = 20_000;
const MAX_DICE_TO_KEEP_FROM = 100;
const MAX_KEPT_TOTAL = 1000;
/** The operations that making one run is worth. */
const RUN_COST = 20;

/** The sum of one or more pools and a modifier. */
export function diceDamage(pools: readonly Pool[], modifier: number): Damage {
  const least = ({ sign, kept, sides }: Pool) => (sign > 0 ? kept : -kept * sides);
  const lowest = modifier + sum(pools, least);
  const spread = sum(pools, spreadOf);
  const dice = sum(pools, ({ count }) => count);
  const text = notation(pools, modifier);

  const limit = (holds: boolean, rule: string) => {
    if (!holds) throw new ArenaError("limit-exceeded", `${text} is too large: ${rule}.`);
  };
  limit(pools.length <= MAX_POOLS, `a roll has at most ${MAX_POOLS} groups of dice`);
  limit(dice <= MAX_DICE, `a roll has at most ${grouped(MAX_DICE)} dice`);
  limit(dice === 1 || spread <= MAX_SPREAD, `totals are at most ${grouped(MAX_SPREAD)} apart`);
  for (const { count, kept, sides } of pools.filter(dropsSome)) {
    limit(count <= MAX_DICE_TO_KEEP_FROM, `dice are kept from at most ${MAX_DICE_TO_KEEP_FROM}`);
    limit(kept * sides <= MAX_KEPT_TOTAL, `the dice kept add up to at most ${grouped(MAX_KEPT_TOTAL)}`);
  }
  requireWhole(Math.max(lowest + spread, -lowest), `The size of a total of ${text}`, 0, MAX_DAMAGE);

  return {
    text,
    lowest,
    highest: lowest + spread,
    runs() {
      if (dice === 1) return [{ first: lowest, step: 1, count: spread + 1, chance: 1 }];
      return Array.from(totals(pools), (chance, offset) => single(lowest + offset, chance));
    },
    sum: dice > 1 ? { cost: costOf(pools, spread), sketch: () => sketchOf(pools, lowest) } : undefined,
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

/** About how many operations it takes to list totals that are `spread` apart. */
function costOf(pools: readonly Pool[], spread: number): number {
  const keeping = (pool: Pool) =>
    pool.sides * (pool.count ** 2 + (pool.kept ** 2 * spreadOf(pool)) / 6) + spreadOf(pool) * spread;
  return RUN_COST * spread + sum(pools, (pool) => (dropsSome(pool) ? keeping(pool) : pool.count * spread));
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
