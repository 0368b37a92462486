import type { Context } from "../context.js";
import { DIVISION, EXPONENTIATION, MULTIPLICATION, metered, productCost } from "./cost.js";
import { type Exact, negate } from "./exact.js";
import { type Integer, narrow } from "./integer.js";

/** Any run of this many digits is a safe integer. */
const SAFE_DIGITS = 15;

/** A sign, then a numerator and a denominator, or else whole digits, a point, decimals and an exponent. */
const NUMBER = /^([-+−]?)(?:(\d+)\/(\d+)|(?=[.,]?\d)(\d*)(?:([.,])(\d*))?(?:e([-+−]?\d+))?)$/i;

/** Reads `12`, `-0.5`, `.5`, `1e-3` or `1/3`. Gives `undefined` for what is no number. */
export function parseNumber(text: string, context: Context): Exact | undefined {
  // The commonest case, ahead of the full pattern. `|| 0` is for "-0".
  if (/^-?\d{1,15}$/.test(text)) return Number(text) || 0;
  const match = NUMBER.exec(text);
  if (!match) return undefined;
  const [, sign, numerator, denominator, whole, point, decimals = "", exponent = "0"] = match;
  if (point === "," && !(context.settings.decimalComma && decimals)) return undefined;

  const value = parseInteger(numerator ?? whole + decimals, context);
  const signed = sign && sign !== "+" ? negate(value) : value;
  if (denominator) {
    const divisor = parseInteger(denominator, context);
    if (divisor === 0) throw context.error("division-by-zero", "Division by zero.");
    return metered(DIVISION, [signed, divisor], context);
  }
  const shift = Number(exponent.replace("−", "-")) - decimals.length;
  const places = Math.abs(shift);
  context.require("maxDigits", places);
  const scale = places <= SAFE_DIGITS ? 10 ** places : metered(EXPONENTIATION, [10, places], context);
  return metered(shift < 0 ? DIVISION : MULTIPLICATION, [signed, scale], context);
}

function parseInteger(digits: string, context: Context): Integer {
  if (digits.length <= SAFE_DIGITS) return Number(digits);
  context.require("maxDigits", digits.length);
  context.spend(productCost(digits.length));
  return narrow(BigInt(digits));
}
