import type { Context } from "./context.js";
import { ERROR_STEPS, KEEPING_STEPS } from "./limits.js";
import { type Arithmetic, Machine } from "./machine.js";
import { metered, payToConvert, toFloat } from "./numbers/cost.js";
import { add, type Exact } from "./numbers/exact.js";
import { requireObject } from "./options.js";
import { Rational, toExact } from "./rational.js";
import { isFault, type RpnError } from "./rpn-error.js";
import { lookUp, type RpnVariables } from "./variables.js";

/**
 * An exact operation that has no result leaves its error on the stack, to be thrown when the value is wanted.
 * That is how `if(x = 0, 0, 1 / x)` guards its division, although operands run before their operator.
 */
export type Outcome = Exact | RpnError;

function exactArithmetic(context: Context, variables: RpnVariables): Arithmetic<Outcome> {
  return {
    number: (value) => value,
    // Adding 0 puts the value within the limits, like any other result.
    variable: (name) => metered(add, toExact(lookUp(variables, name, context), context), 0, context),
    apply({ arity, exact, implied }, a, b, c) {
      if (isFault(a)) return a;
      if (arity === 3) return a === 0 ? c : b;
      if (isFault(b)) return b;
      try {
        return metered(exact, a, arity === 1 ? implied : b, context);
      } catch (error) {
        if (!isFault(error) || error.code === "limit-exceeded") throw error;
        context.spend(ERROR_STEPS);
        return context.error(error.code, error.reason, error);
      }
    },
  };
}

function floatArithmetic(context: Context, variables: RpnVariables): Arithmetic<number> {
  return {
    number: (value) => toFloat(value, context),
    variable(name) {
      const value = lookUp(variables, name, context);
      return typeof value === "number" ? value : toFloat(toExact(value, context), context);
    },
    apply: (operator, a, b, c) => operator.float(a, b, c),
  };
}

/** A machine that computes exactly or, with the `float` option, on doubles. */
export function numericMachine(context: Context, variables: RpnVariables = {}): Machine<Outcome> {
  requireObject(variables, "variables");
  return new Machine<Outcome>(
    context,
    (context.settings.float ? floatArithmetic : exactArithmetic)(context, variables),
  );
}

/** A value for the caller, who is likely to print it: that work is counted too. */
export function toRational(value: Outcome, context: Context): Rational {
  if (isFault(value)) throw value;
  if (!hasValue(value)) throw context.error("not-finite", `The result is ${value}.`);
  const exact = toExact(value, context);
  context.spend(KEEPING_STEPS);
  payToConvert(exact, context);
  return new Rational(exact);
}

export const hasValue = (value: Outcome) =>
  typeof value === "number" ? Number.isFinite(value) : !isFault(value);

/** The one value that a well-formed expression leaves. */
export const resultOf = (machine: Machine<Outcome>): Rational =>
  toRational(machine.result(), machine.context);

/** The whole stack, bottom first. */
export const toRationals = ({ stack, context }: Machine<Outcome>): Rational[] =>
  stack.toJSON().map((value) => toRational(value, context));
