import type { Context } from "./context.js";
import { hintFor } from "./language/hints.js";
import { payToConvert } from "./numbers/cost.js";
import type { Exact } from "./numbers/exact.js";
import { toNumber } from "./numbers/to-number.js";
import { type Numeric, toExact } from "./rational.js";
import { quote } from "./rpn-error.js";

/** Values by name. Only own keys count, so `constructor` is a name like any other. Letter case matters. */
export type Variables = Readonly<Record<string, Numeric>>;

export function lookUp(variables: Variables, name: string, context: Context): Numeric {
  if (Object.hasOwn(variables, name)) return variables[name];
  // Some systems store an accent as a second character, where a keyboard gives one for the letter and its accent.
  context.spend(name.length);
  if (Object.hasOwn(variables, name.normalize())) return variables[name.normalize()];
  throw context.error("unknown-word", `Unknown word or variable ${quote(name)}.${hintFor(context)}`);
}

export function floatVariable(variables: Variables, name: string, context: Context): number {
  const value = lookUp(variables, name, context);
  return typeof value === "number" ? value : toFloat(toExact(value, context), context);
}

export function toFloat(value: Exact, context: Context): number {
  payToConvert(value, context);
  return toNumber(value);
}
