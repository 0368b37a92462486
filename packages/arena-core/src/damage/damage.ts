import type { Run } from "./run.js";

/** Small enough that a critical hit's arithmetic stays exact. */
export const MAX_DAMAGE = 1e12;

/** What a weapon rolls: a range, dice or a table. Totals may be below 0 here; such a total deals 0. */
export interface Damage {
  /** The one way to write it, which `parseDamage` reads back. */
  readonly text: string;
  readonly lowest: number;
  readonly highest: number;
  /** The mean total, or a bound above it where that is not known without `runs`. */
  readonly meanAtMost: number;
  /** Whether it adds up several dice. Each total is then a run, and `runs` may be slow. */
  readonly isSum: boolean;
  /** The chances of its totals, in rising order. Computed on each call. */
  runs(): Run[];
  /** The same with `bonus` added to every total. */
  plus(bonus: number): Damage;
}
