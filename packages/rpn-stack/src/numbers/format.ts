import type { Exact } from "./exact.js";
import { type Integer, log2, magnitude, quotient, remainder, times } from "./integer.js";

/** An integer, else a finite decimal, else a fraction. */
export function format(value: Exact): string {
  if (typeof value !== "object") return `${value}`;
  const { numerator, denominator } = value;
  // A decimal ends when its denominator is made of twos and fives, and it has no more of either than it has bits.
  const places = Math.ceil(log2(denominator));
  const scale = 10n ** BigInt(places);
  if (remainder(scale, denominator) !== 0) return `${numerator}/${denominator}`;
  // The first group keeps the search from starting again at each zero of a long run.
  return withPoint(times(numerator, quotient(scale, denominator)), places).replace(/([^0])0*$/, "$1");
}

/** Writes `scaled` / 10^`places`, with all its places. */
export function withPoint(scaled: Integer, places: number): string {
  if (places === 0) return `${scaled}`;
  const digits = `${magnitude(scaled)}`.padStart(places + 1, "0");
  return `${scaled < 0 ? "-" : ""}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}
