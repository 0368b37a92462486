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

/** A half goes away from zero. With places, it rounds the decimal that `a` prints as, so 1.005 goes to 1.01. */
export function round(a: number, places = 0): number {
  if (places === 0) return Math.sign(a) * Math.round(Math.abs(a));
  if (!Number.isInteger(places)) return Number.NaN;
  const shifted = shift(a, places);
  return Number.isFinite(shifted) ? shift(round(shifted), -places) : a;
}

/** Moves the decimal point in the text, since multiplying would round. */
function shift(a: number, places: number): number {
  const [digits, exponent] = a.toExponential().split("e");
  return Number(`${digits}e${Number(exponent) + places}`);
}

export const clamp = (a: number, least: number, most: number): number => Math.min(Math.max(a, least), most);
export const sum = (...terms: number[]): number => terms.reduce((total, term) => total + term);
export const average = (...terms: number[]): number => sum(...terms) / terms.length;

export function factorial(n: number): number {
  if (!Number.isInteger(n) || n < 0) return Number.NaN;
  let product = 1;
  for (let factor = 2; factor <= n && product < Infinity; factor++) product *= factor;
  return product;
}

/** The natural logarithm if there is no base. */
export function logarithm(a: number, base?: number): number {
  if (base === undefined) return Math.log(a);
  if (base === 0) return Number.NaN;
  // The quotient alone gives 2.9999999999999996 for 1000 and 10.
  const quotient = Math.log(a) / Math.log(base);
  return base ** Math.round(quotient) === a ? Math.round(quotient) : quotient;
}

const haveOppositeSigns = (a: number, b: number) => Math.sign(a) * Math.sign(b) < 0;
