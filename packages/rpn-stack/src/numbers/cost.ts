import type { Context } from "../context.js";
import { abs, denominatorOf, divide, type Exact, numeratorOf } from "./exact.js";
import { log2 } from "./integer.js";
import { power } from "./power.js";
import { toNumber } from "./to-number.js";

// The price of big numbers, in steps. The factors make a step of each kind of work take about as long.

/** Rounded up, so that a power of ten is never taken for the shorter number below it. */
const DIGITS_PER_BIT = 0.30103;

/** Roughly, the digits of the longer term. */
const sizeOf = (value: Exact): number =>
  Math.max(log2(numeratorOf(value)), log2(denominatorOf(value))) * DIGITS_PER_BIT;

/** Multiplying or dividing, where the shorter operand has `shorter` digits. Adding costs no more. */
export const productCost = (digits: number, shorter = digits): number =>
  (digits * (15 + Math.sqrt(shorter))) / 500;

/** Euclid's algorithm takes a turn or two for each digit of the shorter operand, and each turn is a division. */
const gcdCost = (shorter: number): number => shorter / 4 + shorter ** 2 / 150;

/** Pays for converting a value to a double or to text, which is a few long divisions. */
export function payToConvert(value: Exact, context: Context): void {
  if (typeof value !== "number")
    context.spend(productCost(sizeOf(value)) * (typeof value === "object" ? 10 : 1));
}

/** The nearest double, paid for. */
export function toFloat(value: Exact, context: Context): number {
  payToConvert(value, context);
  return toNumber(value);
}

/** Applies an operation within the limits: its work is paid for first, and its result is measured. */
export function metered(
  operation: (a: Exact, b: Exact) => Exact,
  a: Exact,
  b: Exact,
  context: Context,
): Exact {
  if (typeof a !== "number" || typeof b !== "number" || operation === power || operation === divide) {
    context.spend(costOf(operation, a, b, context));
  }
  const result = operation(a, b);
  if (typeof result !== "number") context.require("maxDigits", sizeOf(result));
  return result;
}

function costOf(operation: unknown, a: Exact, b: Exact, context: Context): number {
  const sizeA = sizeOf(a);
  if (operation === power) {
    const digits = sizeA && sizeA * toNumber(abs(b));
    context.require("maxDigits", digits);
    const rootCost = typeof b === "object" ? 8 + 20 * productCost(sizeA) : 0;
    return 1 + rootCost + productCost(digits + sizeOf(b));
  }
  const sizeB = sizeOf(b);
  const shorter = Math.min(sizeA, sizeB);
  const hasFraction = typeof a === "object" || typeof b === "object";
  const products = hasFraction ? 2 * productCost(sizeA + sizeB) : productCost(sizeA + sizeB, shorter);
  return 1 + products + (hasFraction || operation === divide ? gcdCost(shorter) : 0);
}
