import type { Context } from "./context.js";
import type { Selection } from "./language/operator.js";
import { type Arithmetic, Machine } from "./machine.js";
import { admit, type Calculation, metered, payToConvert, toFloat } from "./numbers/cost.js";
import type { Exact } from "./numbers/exact.js";
import { requireObject } from "./options.js";
import { Rational, toExact } from "./rational.js";
import { isFault, type RpnError } from "./rpn-error.js";
import { ERROR_STEPS, KEEPING_STEPS } from "./steps.js";
import { lookUp, type RpnVariables } from "./variables.js";

/**
 * An exact operation that has no result leaves its error on the stack, to be thrown when the value is wanted.
 * That is how `if(x = 0, 0, 1 / x)` guards its division, although operands run before their operator.
 */
export type Outcome = Exact | RpnError;

function exactArithmetic(context: Context, variables: RpnVariables): Arithmetic<Outcome> {
  return {
    number: (value) => value,
    variable: (name) => admit(toExact(lookUp(variables, name, context), context), context),
    apply: ({ exact }, operands) =>
      "select" in exact ? select(exact, operands) : calculate(exact, operands, context),
    toIndex: (value) => (typeof value === "number" ? value : Number.NaN),
  };
}

/** Only the first operand and the one that it selects are wanted. */
function select(selection: Selection, operands: Outcome[]): Outcome {
  const [condition] = operands;
  return isFault(condition) ? condition : operands[selection.select(condition !== 0)];
}

/** Every operand is wanted, so the first that has no value is the result. */
function calculate(calculation: Calculation, operands: Outcome[], context: Context): Outcome {
  const fault = operands.find(isFault);
  if (fault) return fault;
  try {
    return metered(calculation, operands as Exact[], context);
  } catch (error) {
    if (!isFault(error) || error.code === "limit-exceeded") throw error;
    context.spend(ERROR_STEPS);
    // The same error, at the operator's token.
    return context.error(error.code, error.reason, error);
  }
}

function floatArithmetic(context: Context, variables: RpnVariables): Arithmetic<number> {
  return {
    number: (value) => toFloat(value, context),
    variable(name) {
      const value = lookUp(variables, name, context);
      return typeof value === "number" ? value : toFloat(toExact(value, context), context);
    },
    apply: (operator, operands) => operator.float(...operands),
    toIndex: (value) => value,
  };
}

/** A machine that computes exactly or, with the `float` option, on doubles. */
export function numericMachine(context: Context, variables: RpnVariables = {}): Machine<Outcome> {
  requireObject(variables, "variables");
  const arithmetic = context.settings.float ? floatArithmetic : exactArithmetic;
  return new Machine<Outcome>(context, arithmetic(context, variables));
}

/** A value for the caller, who is likely to print it: that work is counted too. */
export function toRational(value: Outcome, context: Context): Rational {
  if (isFault(value)) throw value;
  if (!hasValue(value))
    throw context.error("not-finite", `The result is ${value}, which is not a finite number.`);
  const exact = toExact(value, context);
  context.spend(KEEPING_STEPS);
  payToConvert(exact, context);
  return new Rational(exact);
}

/** Whether it is neither an error, an infinity nor NaN. */
export const hasValue = (value: Outcome) =>
  typeof value === "number" ? Number.isFinite(value) : !isFault(value);

/** The one value that a well-formed expression leaves. */
export const resultOf = (machine: Machine<Outcome>): Rational =>
  toRational(machine.result(), machine.context);

/** The whole stack, bottom first. */
export const toRationals = ({ stack, context }: Machine<Outcome>): Rational[] =>
  stack.toJSON().map((value) => toRational(value, context));
