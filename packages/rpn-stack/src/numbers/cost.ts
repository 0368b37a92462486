import type { Context } from "../context.js";
import { abs, denominatorOf, divide, type Exact, multiply, numeratorOf } from "./exact.js";
import { log2 } from "./integer.js";
import { power } from "./power.js";
import { toNumber } from "./to-number.js";

// One operation on big numbers can take minutes and cannot be interrupted, so it is paid for, in steps, before it
// starts. The factors below make a step of each kind of work take about as long.

/** An exact operation, and what the limits need to know of it beforehand. */
export interface Calculation {
  readonly compute: (...operands: Exact[]) => Exact;
  /** In steps, besides the one that its token takes. */
  readonly cost: (...operands: Exact[]) => number;
  /** The length of the result, where it may be too long to compute first and measure afterwards. */
  readonly digits?: (...operands: Exact[]) => number;
}

/** A calculation that costs no more than multiplying its operands. */
export const ordinary = (compute: Calculation["compute"]): Calculation => ({ compute, cost: ordinaryCost });

export const MULTIPLICATION: Calculation = { compute: multiply, cost: ordinaryCost };
export const DIVISION: Calculation = { compute: divide, cost: divisionCost };
export const EXPONENTIATION: Calculation = { compute: power, cost: powerCost, digits: powerDigits };

/** Calculates within the limits: the work is paid for first, and the result is measured. */
export function metered(calculation: Calculation, operands: readonly Exact[], context: Context): Exact {
  if (calculation.digits) context.require("maxDigits", calculation.digits(...operands));
  context.spend(calculation.cost(...operands));
  return withinDigits(calculation.compute(...operands), context);
}

/** Holds a value from outside the text to the same limits as a result. */
export function admit(value: Exact, context: Context): Exact {
  context.spend(ordinaryCost(value));
  return withinDigits(value, context);
}

/** Pays for converting a value to a double or to text, which for a fraction is a few long divisions. */
export function payToConvert(value: Exact, context: Context): void {
  if (!isSmall(value)) context.spend(productCost(digitsOf(value)) * (isFraction(value) ? 10 : 1));
}

/** The nearest double, paid for. */
export function toFloat(value: Exact, context: Context): number {
  payToConvert(value, context);
  return toNumber(value);
}

/** Multiplying or dividing integers, where the shorter has `shorter` digits. Adding costs no more. */
export function productCost(digits: number, shorter = digits): number {
  return (digits * (15 + Math.sqrt(shorter))) / 500;
}

/** Euclid's algorithm takes a turn or two for each digit of the shorter operand, and each turn is a division. */
function gcdCost(shorter: number): number {
  return shorter / 4 + shorter ** 2 / 150;
}

function ordinaryCost(a: Exact, b: Exact = 0): number {
  if (isSmall(a) && isSmall(b)) return 0;
  if (isFraction(a) || isFraction(b)) return divisionCost(a, b);
  const [first, second] = [digitsOf(a), digitsOf(b)];
  return 1 + productCost(first + second, Math.min(first, second));
}

/** Any operation whose result must be put in lowest terms. */
function divisionCost(a: Exact, b: Exact): number {
  const [first, second] = [digitsOf(a), digitsOf(b)];
  const shorter = Math.min(first, second);
  const hasFraction = isFraction(a) || isFraction(b);
  const products = hasFraction ? 2 * productCost(first + second) : productCost(first + second, shorter);
  return 1 + products + gcdCost(shorter);
}

function powerCost(base: Exact, exponent: Exact): number {
  const rootCost = isFraction(exponent) ? 8 + 20 * productCost(digitsOf(base)) : 0;
  return 1 + rootCost + productCost(powerDigits(base, exponent) + digitsOf(exponent));
}

function powerDigits(base: Exact, exponent: Exact): number {
  const digits = digitsOf(base);
  // 0, 1 and -1 stay short, even under an exponent that is Infinity as a double.
  return digits === 0 ? 0 : digits * toNumber(abs(exponent));
}

function withinDigits(value: Exact, context: Context): Exact {
  if (!isSmall(value)) context.require("maxDigits", digitsOf(value));
  return value;
}

/** Rounded up, so that a power of ten is never taken for the shorter number below it. */
const DIGITS_PER_BIT = 0.30103;

/** Roughly, the digits of the longer term. */
const digitsOf = (value: Exact) =>
  Math.max(log2(numeratorOf(value)), log2(denominatorOf(value))) * DIGITS_PER_BIT;

/** A safe integer, on which work costs nothing beyond its token. */
const isSmall = (value: Exact) => typeof value === "number";
const isFraction = (value: Exact) => typeof value === "object";
