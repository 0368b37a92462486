import type { Context } from "./context.js";
import { hintFor } from "./language/hints.js";
import { metered, payToConvert } from "./numbers/cost.js";
import { add, type Exact } from "./numbers/exact.js";
import { toNumber } from "./numbers/to-number.js";
import { type Numeric, toExact } from "./rational.js";
import { quote } from "./rpn-error.js";

/** Values by name. Only own keys count, so `constructor` is a name like any other. Letter case matters. */
export type Variables = Readonly<Record<string, Numeric>>;

function lookUp(variables: Variables, name: string, context: Context): Numeric {
  if (Object.hasOwn(variables, name)) return variables[name];
  // An accent may be one character with its letter, or a second one.
  context.spend(name.length);
  for (const key of [name.normalize(), name.normalize("NFD")]) {
    if (Object.hasOwn(variables, key)) return variables[key];
  }
  throw context.error("unknown-word", `No word or variable is named ${quote(name)}.${hintFor(context)}`);
}

export function exactVariable(variables: Variables, name: string, context: Context): Exact {
  const value = toExact(lookUp(variables, name, context), context, name);
  return typeof value === "number" ? value : metered(add, value, 0, context);
}

export function floatVariable(variables: Variables, name: string, context: Context): number {
  const value = lookUp(variables, name, context);
  return typeof value === "number" ? value : toFloat(toExact(value, context, name), context);
}

export function toFloat(value: Exact, context: Context): number {
  payToConvert(value, context);
  return toNumber(value);
}
