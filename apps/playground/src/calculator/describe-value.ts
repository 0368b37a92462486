import type { Rational } from "@rpn/stack";

const LONGEST = 26;

/** A value short enough for a cell of the stack, and for a fraction, a decimal near it. */
export function describeValue(value: Rational | undefined): { text: string; approximation: string } {
  if (value === undefined) return { text: "undefined", approximation: "" };
  const exact = String(value);
  const text = exact.length > LONGEST ? `${exact.slice(0, 12)}…${exact.slice(-8)}` : exact;
  const near = exact.includes("/") || text !== exact ? value.toNumber() : 0;
  const approximation = near !== 0 && Number.isFinite(near) ? `≈ ${Number(near.toPrecision(6))}` : "";
  return { text, approximation };
}
