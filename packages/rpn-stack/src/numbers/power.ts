import { RpnError } from "../rpn-error.js";
import { denominatorOf, type Exact, fromTerms, invert, numeratorOf, sign } from "./exact.js";
import { type Integer, log2, magnitude, narrow, remainder, times } from "./integer.js";

/** Takes any exponent whose result is rational. The caller has checked that the result is of a sane size. */
export function power(base: Exact, exponent: Exact): Exact {
  if (sign(exponent) < 0) base = invert(base);
  const count = BigInt(magnitude(numeratorOf(exponent)));
  const raise = (term: Integer) => narrow(BigInt(root(term, denominatorOf(exponent))) ** count);
  return fromTerms(raise(numeratorOf(base)), raise(denominatorOf(base)));
}

function root(value: Integer, degree: Integer): Integer {
  if (degree === 1 || value === 0 || value === 1) return value;
  if (value < 0) {
    if (remainder(degree, 2) === 0)
      throw new RpnError("not-real", "A negative number has no real square root, or other even root.");
    return times(root(-value, degree), -1);
  }
  const bits = log2(value) / Number(degree);
  // Below one bit, the root lies between 1 and 2. The margin is for the rounding of the logarithm.
  if (bits > 0.9) {
    const found = floorRoot(BigInt(value), BigInt(degree), bits);
    if (found ** BigInt(degree) === BigInt(value)) return narrow(found);
  }
  throw new RpnError("inexact", "The result is irrational, so it has no exact value.", 0, "", {
    hint: "To compute in floating point, set the float option, or call a compiled formula's float.",
    option: "float",
  });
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
