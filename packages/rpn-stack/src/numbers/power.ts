import { RpnError } from "../rpn-error.js";
import { denominatorOf, type Exact, fromTerms, invert, numeratorOf, sign } from "./exact.js";
import { type Integer, log2, magnitude, narrow, remainder, SAFE_DIGITS, times } from "./integer.js";

/** `undefined` if the result is irrational. The caller has checked that the result is of a sane size. */
export function power(base: Exact, exponent: Exact): Exact | undefined {
  if (sign(exponent) < 0) base = invert(base);
  const numerator = root(numeratorOf(base), denominatorOf(exponent));
  const denominator = root(denominatorOf(base), denominatorOf(exponent));
  if (numerator === undefined || denominator === undefined) return undefined;
  const count = BigInt(magnitude(numeratorOf(exponent)));
  return fromTerms(narrow(BigInt(numerator) ** count), narrow(BigInt(denominator) ** count));
}

/** `count` is 0 or more. */
export const powerOfTen = (count: number): Integer =>
  count <= SAFE_DIGITS ? 10 ** count : 10n ** BigInt(count);

function root(value: Integer, degree: Integer): Integer | undefined {
  if (degree === 1 || value === 0 || value === 1) return value;
  if (value < 0) {
    if (remainder(degree, 2) === 0)
      throw new RpnError("not-real", "A negative number has no real square root, or other even root.");
    const opposite = root(-value, degree);
    return opposite && times(opposite, -1);
  }
  const bits = log2(value) / Number(degree);
  // Below one bit, the root lies between 1 and 2. The margin is for the rounding of the logarithm.
  if (bits < 0.9) return undefined;
  // A safe integer's root is short, so floating point finds it to the unit.
  const found =
    typeof value === "number" ? BigInt(Math.round(2 ** bits)) : floorRoot(value, BigInt(degree), bits);
  return found ** BigInt(degree) === BigInt(value) ? narrow(found) : undefined;
}

/** Newton's method, which descends to the root from a floating-point guess just above it. */
function floorRoot(value: bigint, degree: bigint, bits: number): bigint {
  const shift = Math.max(0, Math.floor(bits) - 50);
  let guess = BigInt(Math.ceil(2 ** (bits - shift + 1e-6))) << BigInt(shift);
  for (;;) {
    const better = ((degree - 1n) * guess + value / guess ** (degree - 1n)) / degree;
    if (better >= guess) return guess;
    guess = better;
  }
}
