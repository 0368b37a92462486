// The operations on doubles that JavaScript lacks. Each quotient agrees with its remainder, where `Math.trunc(a / b)`
// and `a % b` may not: the division is rounded, and `%` is exact.

/** What {@link quo} leaves. It has the sign of `a`. */
export function rem(a: number, b: number): number {
  // The double 0.1 is a little over a tenth, so `1 % 0.1` is 0.0999…, though `1 / 0.1` is 10. Where the divisor may
  // itself have been rounded, a whole ratio is the better witness, and nothing is left.
  const ratio = a / b;
  const dividesEvenly = !Number.isSafeInteger(b) && Number.isSafeInteger(ratio) && ratio !== 0;
  return dividesEvenly ? Math.sign(a) * 0 : a % b;
}

/** The quotient, toward zero. */
export function quo(a: number, b: number): number {
  // A ratio near 2^53 has no room for a fraction, and is rounded up if more than half a `b` is left.
  const ratio = a / b;
  const isRoundedUp = Number.isSafeInteger(ratio) && 2 * Math.abs(rem(a, b)) > Math.abs(b);
  return isRoundedUp ? ratio - Math.sign(ratio) : Math.trunc(ratio);
}

/** What {@link div} leaves. It has the sign of `b`, unless it is 0. */
export function mod(a: number, b: number): number {
  const rest = rem(a, b);
  if (rest === 0) return 0;
  return haveOppositeSigns(rest, b) ? rest + b : rest;
}

/** The quotient, rounded down. */
export function div(a: number, b: number): number {
  const whole = quo(a, b);
  // Beyond the safe integers, doubles are too far apart to step down by one.
  return Number.isSafeInteger(whole) && haveOppositeSigns(rem(a, b), b) ? whole - 1 : whole;
}

/** A half goes away from zero. */
export const round = (a: number): number => Math.sign(a) * Math.round(Math.abs(a));

const haveOppositeSigns = (a: number, b: number) => Math.sign(a) * Math.sign(b) < 0;
