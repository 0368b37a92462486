import { MAX_STAT } from "../errors/limits.js";
import { requireNumber, requireOptions } from "../errors/require.js";
import { RpgError } from "../errors/rpg-error.js";
import { compare } from "../text/wording.js";
import { isWhole, requireStatName, type Stat, type StatName, withinBounds } from "./stat.js";

/** A change to a stat: `(base + every flat) × (100 + every percent) / 100`. Give either part, or both. */
export interface ModifierOptions {
  readonly stat: StatName;
  /** Added to the base, before any percentage. */
  readonly flat?: number | undefined;
  /** 10 is a tenth more, -50 is half. Percentages add up: they do not compound. */
  readonly percent?: number | undefined;
}

/** A modifier as an item or an effect holds it: a part that was not given is 0. */
export interface StatModifier {
  readonly stat: StatName;
  readonly flat: number;
  readonly percent: number;
}

/** A modifier at work on a character. */
export interface AppliedModifier extends StatModifier {
  /** The name of the item or effect, or the one given to `addModifier`. */
  readonly source: string;
  readonly origin: "item" | "effect" | "modifier";
}

/** How a stat comes by its value. */
export interface StatExplanation {
  readonly stat: StatName;
  readonly base: number;
  /** Sorted by source, so the same whatever order they came in. */
  readonly modifiers: readonly AppliedModifier[];
  readonly value: number;
}

export function requireModifier(modifier: ModifierOptions): StatModifier {
  const { stat, flat, percent } = requireOptions(modifier, "A modifier", ["stat", "flat", "percent"]);
  if (flat === undefined && percent === undefined) {
    throw new RpgError(
      "invalid-argument",
      'A modifier needs "flat", "percent" or both, as in { stat: "strength", flat: 2 }.',
    );
  }
  const part = (what: string, value = 0) => requireNumber(value, what, -MAX_STAT, MAX_STAT);
  return Object.freeze({
    stat: requireStatName(stat),
    flat: part("flat", flat),
    percent: part("percent", percent),
  });
}

/** An order that does not depend on the one in which the modifiers came. */
export function bySource(a: AppliedModifier, b: AppliedModifier): number {
  const byName = compare(a.source, b.source) || compare(a.origin, b.origin) || compare(a.stat, b.stat);
  return byName || a.flat - b.flat || a.percent - b.percent;
}

/** The value of a stat under its modifiers. */
export function modified(stat: Stat, base: number, modifiers: readonly StatModifier[]): number {
  if (modifiers.length === 0) return base;
  const flat = Math.max(0, base + sum(modifiers.map((modifier) => modifier.flat)));
  const percent = Math.max(0, 100 + sum(modifiers.map((modifier) => modifier.percent)));
  const value = withoutResidue((flat * percent) / 100);
  return withinBounds(stat, isWhole(stat) ? Math.floor(value) : value);
}

/** Six decimals: 28.999999999999996 is 29, and must not round down to 28. */
export function withoutResidue(value: number): number {
  return Math.abs(value) > MAX_STAT ? value : Math.round(value * 1e6) / 1e6;
}

/** Sorts first, because a sum of doubles depends on its order. */
function sum(values: number[]): number {
  return values.sort((a, b) => a - b).reduce((total, value) => total + value, 0);
}
