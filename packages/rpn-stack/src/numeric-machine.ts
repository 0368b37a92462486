import type { Context } from "./context.js";
import type { Selection } from "./language/operator.js";
import { type Arithmetic, type IsVariable, Machine } from "./machine.js";
import { admit, type Calculation, payToConvert, toFloat } from "./numbers/cost.js";
import type { Exact } from "./numbers/exact.js";
import { calculate as calculateReal, isFloat, isTrue, type Real, toReal } from "./numbers/real.js";
import { requireObject } from "./options.js";
import { Approximation, isApproximation, Rational, toExact } from "./rational.js";
import { isFault, type RpnError } from "./rpn-error.js";
import { ERROR_STEPS, KEEPING_STEPS } from "./steps.js";
import { lookUp, type RpnVariables } from "./variables.js";

/**
 * An exact operation that has no result leaves its error on the stack, to be thrown when the value is wanted.
 * That is how `if(x = 0, 0, 1 / x)` guards its division, although operands run before their operator.
 */
export type Outcome = Real | RpnError;

function exactArithmetic(context: Context, variables: RpnVariables): Arithmetic<Outcome> {
  return {
    number: (value) => value,
    variable(name) {
      const value = lookUp(variables, name, context);
      return isApproximation(value) ? inexact(context) : admit(toExact(value, context), context);
    },
    apply({ exact }, operands) {
      if (typeof exact === "object") return select(exact, operands);
      // Every operand is wanted, so the first that has no value is the result.
      return operands.find(isFault) ?? calculate(exact as Calculation, operands as Exact[], context);
    },
    toIndex: (value) => (typeof value === "number" ? value : Number.NaN),
  };
}

/** Exact while it can be, then in floating point. An operation with no finite result leaves its error. */
function approximateArithmetic(context: Context, variables: RpnVariables): Arithmetic<Outcome> {
  return {
    number: (value) => value,
    variable: (name) => toReal(lookUp(variables, name, context), context),
    apply(operator, operands) {
      const { exact } = operator;
      if (typeof exact === "object") return select(exact, operands);
      const result =
        operands.find(isFault) ?? calculateReal(operator, exact as Calculation, operands as Real[], context);
      return (isFloat(result) && result.fault) || result;
    },
    toIndex: (value) => Number(isFloat(value) ? value.value : value),
  };
}

/** Only the first operand and the one that it selects are wanted. */
function select(selection: Selection, operands: Outcome[]): Outcome {
  const [condition] = operands;
  return isFault(condition) ? condition : operands[selection.select(isTrue(condition))];
}

function calculate(calculation: Calculation, operands: Exact[], context: Context): Outcome {
  try {
    return calculation(context, ...operands) ?? inexact(context);
  } catch (error) {
    if (!isFault(error) || error.code === "limit-exceeded") throw error;
    context.spend(ERROR_STEPS);
    // The same error, at the operator's token.
    return context.error(error.code, error.reason, error);
  }
}

function inexact(context: Context): RpnError {
  context.spend(ERROR_STEPS);
  return context.error("inexact", "The result is irrational, so it has no exact value.", {
    hint: "To compute in floating point, set the float option, or call a compiled formula's float.",
    option: "float",
  });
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
export function numericMachine(
  context: Context,
  variables: RpnVariables = {},
  isVariable: IsVariable = (name) => Object.hasOwn(variables, name),
): Machine<Outcome> {
  requireObject(variables, "variables");
  const arithmetic = context.settings.float ? floatArithmetic : exactArithmetic;
  return new Machine<Outcome>(context, arithmetic(context, variables), isVariable);
}

/** A machine that turns to floating point where it must or, with the `float` option, at every operation. */
export function approximateMachine(context: Context, variables: RpnVariables = {}): Machine<Outcome> {
  const { isVariable } = numericMachine(context, variables);
  return new Machine<Outcome>(context, approximateArithmetic(context, variables), isVariable);
}

/** A value for the caller, who is likely to print it: that work is counted too. */
export function toRational(value: Outcome, context: Context): Rational {
  if (isFault(value)) throw value;
  const number = isFloat(value) ? value.value : value;
  if (!hasValue(number))
    throw context.error("not-finite", `The result is ${number}, which is not a finite number.`);
  const exact = toExact(number, context);
  context.spend(KEEPING_STEPS);
  payToConvert(exact, context);
  return isFloat(value) ? new Approximation(value.value) : new Rational(exact);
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
