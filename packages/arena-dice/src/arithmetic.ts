// Arithmetic on totals. A result that is not whole is taken back to the fraction that it stands for. So equal
// totals are the same number however they came about, and floor(100 * 1.15) is 115.
import { exceeded } from "./limits.js";

/** How far one operation may stray from the true result, as a share of what went into it. */
const ROUNDING = 2 * Number.EPSILON;
const MAX_DENOMINATOR = 1e9;

export const add = (a: number, b: number) => settled(a + b, Math.abs(a) + Math.abs(b));

export const OPERATORS = {
  "*": (a: number, b: number) => settled(a * b),
  "/": (a: number, b: number) => settled(a / b),
};

/** Adding 0 turns -0 into 0. */
export const ONE_ARGUMENT = {
  floor: (value: number) => Math.floor(value) + 0,
  ceil: (value: number) => Math.ceil(value) + 0,
  round: (value: number) => Math.sign(value) * Math.round(Math.abs(value)) + 0,
  abs: Math.abs,
};

export const MANY_ARGUMENTS = {
  min: (a: number, b: number) => Math.min(a, b),
  max: (a: number, b: number) => Math.max(a, b),
};

/** Past 2^53, whole numbers would be rounded without notice. */
export function requireExact(value: number): number {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value + 0;
  return exceeded(Number.MAX_SAFE_INTEGER, "A number or a total is further from 0 than #.");
}

/** Lets an infinite result through, as the bounds of exploding dice are. */
function settled(result: number, size = Math.abs(result)): number {
  if (Number.isInteger(result)) return requireExact(result);
  return Number.isFinite(size) ? simplestNear(result, size * ROUNDING) : result;
}

/** The simplest fraction within `tolerance` of `value`, or else `value`. */
export function simplestNear(value: number, tolerance: number): number {
  const denominator = denominatorOf(value, tolerance);
  return denominator > MAX_DENOMINATOR ? value : Math.round(value * denominator) / denominator + 0;
}

/** Follows the continued fraction of `value` until it is within `tolerance`. */
export function denominatorOf(value: number, tolerance = Math.abs(value) * ROUNDING): number {
  let before = 0;
  let denominator = 1;
  let rest = value - Math.floor(value);
  while (denominator <= MAX_DENOMINATOR) {
    if (Math.abs(Math.round(value * denominator) / denominator - value) <= tolerance) break;
    const term = Math.floor(1 / rest);
    rest = 1 / rest - term;
    const next = term * denominator + before;
    before = denominator;
    denominator = next;
  }
  return denominator;
}
