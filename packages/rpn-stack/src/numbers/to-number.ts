import { type Exact, sign } from "./exact.js";
import { log2, magnitude } from "./integer.js";

/** The nearest double, ties to even. Dividing the terms as doubles would round twice, or give ∞/∞. */
export function toNumber(value: Exact): number {
  if (typeof value !== "object") return Number(value);
  const { numerator, denominator } = value;
  if (typeof numerator === "number" && typeof denominator === "number") return numerator / denominator;

  // The quotient is scaled by 2^shift to some 66 bits, and its last bit records whether anything is left over.
  const shift = Math.min(Math.round(66 - log2(numerator) + log2(denominator)), 1022 + 64);
  const dividend = BigInt(magnitude(numerator)) << BigInt(Math.max(shift, 0));
  const divisor = BigInt(denominator) << BigInt(Math.max(-shift, 0));
  const scaled = (dividend / divisor) | (dividend % divisor ? 1n : 0n);
  // Below 2^-1022, doubles have fewer bits. Adding that much for a moment makes the rounding fall on their last.
  const lift = scaled < 2 ** 64 ? 2 ** 64 : 0;
  const rounded = Number(scaled + BigInt(lift)) - lift;
  // In two halves, because 2^-shift may itself be out of range.
  return sign(value) * rounded * 2 ** -Math.floor(shift / 2) * 2 ** -Math.ceil(shift / 2);
}
