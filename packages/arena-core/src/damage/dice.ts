import { ArenaError } from "../arena-error.js";
import { grouped, requireWhole } from "../checks.js";
import { type Damage, MAX_DAMAGE } from "./damage.js";
import { keepHighest } from "./keep-highest.js";
import { convolve, type Run, single } from "./run.js";

/** Dice of one kind, rolled together: `4d6kh3`. */
export interface Pool {
  readonly sign: 1 | -1;
  readonly count: number;
  readonly sides: number;
  /** How many of the dice count: the highest (`h`) or the lowest (`l`). */
  readonly kept: number;
  readonly keep: "h" | "l";
}

const MAX_POOLS = 20;
const MAX_DICE = 1000;
const MAX_SPREAD = 20_000;
const MAX_DICE_TO_KEEP_FROM = 100;
const MAX_KEPT_TOTAL = 1000;

/** The sum of one or more pools and a modifier. */
export function diceDamage(pools: readonly Pool[], modifier: number): Damage {
  const least = ({ sign, kept, sides }: Pool) => (sign > 0 ? kept : -kept * sides);
  const lowest = modifier + sum(pools, least);
  const spread = sum(pools, ({ kept, sides }) => kept * (sides - 1));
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
    meanAtMost: lowest + sum(pools, (pool) => (pool.kept * (pool.sides - 1)) / (dropsSome(pool) ? 1 : 2)),
    isSum: dice > 1,
    runs() {
      if (dice === 1) return [{ first: lowest, step: 1, count: spread + 1, chance: 1 }];
      return Array.from(totals(pools), (chance, offset) => single(lowest + offset, chance));
    },
    plus: (bonus) => diceDamage(pools, modifier + bonus),
  };
}

const sum = (pools: readonly Pool[], of: (pool: Pool) => number) =>
  pools.reduce((total, pool) => total + of(pool), 0);

const dropsSome = ({ kept, count }: Pool) => kept < count;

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
  for (const { sign, count, sides, kept, keep } of pools.filter(dropsSome)) {
    const best = keepHighest(count, sides, kept);
    // Keeping the lowest mirrors the chances, and so does subtracting.
    if ((keep === "l") !== sign < 0) best.reverse();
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
