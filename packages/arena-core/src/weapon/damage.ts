import type { Run } from "./run.js";

/** Small enough that a critical hit's arithmetic stays exact. */
export const MAX_DAMAGE = 1e12;

/** What a weapon rolls: a range, dice or a table. Totals may be below 0 here; such a total deals 0. */
export interface Damage {
  /** The one way to write it, which `parseDamage` reads back. */
  readonly text: string;
  readonly lowest: number;
  readonly highest: number;
  /** The chances of its totals, in rising order. May be computed on each call. */
  runs(): readonly Run[];
  /** The same with `bonus` added to every total. */
  plus(bonus: number): Damage;
  /** What a 20 on the d20 rolls. A range counts as a die and a modifier; a number or a table has no dice. */
  withDiceTwice(): Damage;
}
