/**
 * A `number` while it is safe and a `bigint` beyond, never -0. Each integer thus has one form, which `===` tests.
 *
 * A sum or product of safe integers that is itself safe is exact, and one that is not cannot round back into the
 * safe range: so the plain operation is tried first, and `Number.isSafeInteger` says whether to keep it.
 */
export type Integer = number | bigint;

/** Any run of this many digits is a safe integer. */
export const SAFE_DIGITS = 15;

export function narrow(value: bigint): Integer {
  const small = Number(value);
  return Number.isSafeInteger(small) ? small : value;
}

export function plus(a: Integer, b: Integer): Integer {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a + b)) return a + b;
  return narrow(BigInt(a) + BigInt(b));
}

export function times(a: Integer, b: Integer): Integer {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a * b)) return a * b || 0;
  return narrow(BigInt(a) * BigInt(b));
}

/** Toward zero. `b` is not 0. */
export function quotient(a: Integer, b: Integer): Integer {
  // A ratio of safe integers is never so near the next whole number as to be rounded up to it.
  if (typeof a === "number" && typeof b === "number") return Math.trunc(a / b) || 0;
  return narrow(BigInt(a) / BigInt(b));
}

/** Has the sign of `a`. `b` is not 0. */
export function remainder(a: Integer, b: Integer): Integer {
  // `%` on doubles is a call into the C library, which takes several times as long.
  if (typeof a === "number" && typeof b === "number") return a - Math.trunc(a / b) * b;
  return narrow(BigInt(a) % BigInt(b));
}

export const magnitude = (a: Integer): Integer => (a < 0 ? -a : a);

/** Euclid's algorithm. Never negative. */
export function gcd(a: Integer, b: Integer): Integer {
  while (b !== 0) {
    const rest = remainder(a, b);
    a = b;
    b = rest;
  }
  return magnitude(a);
}

/** The base-2 logarithm of the magnitude, however large; 0 for 0. */
export function log2(a: Integer): number {
  const rounded = Math.abs(Number(a));
  if (rounded < Infinity) return Math.log2(rounded || 1);
  const hex = magnitude(a).toString(16);
  return Math.log2(Number(`0x${hex.slice(0, 16)}`)) + 4 * (hex.length - 16);
}
