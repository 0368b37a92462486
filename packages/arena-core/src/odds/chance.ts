import { requireFields, requireNumber, requireWhole } from "../checks.js";

/** How to write a chance. */
export interface FormatChanceOptions {
  /** Of the percentage, from 0 to 12. 2 by default. */
  readonly decimals?: number | undefined;
}

/** The greatest number below 1. */
const ALMOST_CERTAIN = 0.9999999999999999;

/** Keeps 0 and 1 for what is certain: rounding and underflow must not turn a slim chance into none. */
export function uncertain(chance: number): number {
  return Math.min(Math.max(chance, Number.MIN_VALUE), ALMOST_CERTAIN);
}

/**
 * A chance from 0 to 1 as a percentage, with 2 decimals by default: `36.76%`. Only 0 and 1 show as `0%` and
 * `100%`; what would round to them shows as `<0.01%` or `>99.99%`.
 * @throws {@link ArenaError} `invalid-argument`.
 */
export function formatChance(chance: number, options: FormatChanceOptions = {}): string {
  const { decimals = 2 } = requireFields(options, "The options", ["decimals"]);
  const places = requireNumber(
    requireWhole(decimals, "The number of decimals"),
    "The number of decimals",
    0,
    12,
  );
  const percent = requireNumber(chance, "A chance", 0, 1) * 100;
  if (chance === 0 || chance === 1) return `${percent}%`;
  const unit = 10 ** -places;
  const text = percent.toFixed(places);
  if (Number(text) === 0) return `<${unit.toFixed(places)}%`;
  if (Number(text) === 100) return `>${(100 - unit).toFixed(places)}%`;
  return `${text}%`;
}
