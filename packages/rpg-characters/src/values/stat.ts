import { MAX_STAT } from "../errors/limits.js";
import { requireNumber, requireOneOf, requireOptions, requireWhole } from "../errors/require.js";

/** What modifiers can change. All are whole numbers but `maxHealth`. */
export const Stat = /* @__PURE__ */ Object.freeze({
  maxHealth: "maxHealth",
  maxMana: "maxMana",
  strength: "strength",
  intelligence: "intelligence",
  agility: "agility",
  defense: "defense",
});

/** The name of a stat. */
export type Stat = keyof typeof Stat;

/** A number for each stat. */
export type StatValues = Readonly<Record<Stat, number>>;

/** Some of the stats. One that is left out, or `undefined`, keeps its default. */
export type StatOptions = { readonly [Name in Stat]?: number | undefined };

export const STATS = /* @__PURE__ */ Object.keys(Stat) as Stat[];

/** A maximum health of 1 at least, so that taking off an amulet defeats no one. */
export const lowest = (stat: Stat): number => (stat === "maxHealth" ? 1 : 0);

export const isWhole = (stat: Stat): boolean => stat !== "maxHealth";

export const withinBounds = (stat: Stat, value: number): number =>
  Math.min(Math.max(value, lowest(stat)), MAX_STAT);

export const requireStat = (stat: Stat): Stat => requireOneOf(stat, "A stat", STATS);

export function requireStatValue(stat: Stat, value: number, min: number, max?: number): number {
  return (isWhole(stat) ? requireWhole : requireNumber)(value, stat, min, max);
}

/** `given`, checked and completed from `defaults`. */
export function completeStats(
  given: StatOptions,
  defaults: StatValues,
  min: (stat: Stat) => number,
): StatValues {
  requireOptions(given, "A set of stats", STATS);
  const stats = { ...defaults };
  for (const stat of STATS) {
    const value = given[stat];
    if (value !== undefined) stats[stat] = requireStatValue(stat, value, min(stat), MAX_STAT);
  }
  return stats;
}
