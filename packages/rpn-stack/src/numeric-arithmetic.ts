import type { Context } from "./context.js";
import type { Operator } from "./language/operators.js";
import type { Arithmetic } from "./machine.js";
import { metered, payToConvert } from "./numbers/cost.js";
import type { Exact } from "./numbers/exact.js";
import { toNumber } from "./numbers/to-number.js";
import { requireObject } from "./options.js";
import { Rational, toExact } from "./rational.js";
import { RpnError } from "./rpn-error.js";
import { exactVariable, floatVariable, toFloat, type Variables } from "./variables.js";

/**
 * An operation that has no result leaves its error on the stack, to be thrown when the value is wanted.
 * That is how `if(x = 0, 0, 1 / x)` guards its division, although operands run before their operator.
 */
export type Outcome = Exact | RpnError;

/** Making an error takes about as long as this many steps. */
const ERROR_STEPS = 100;

const isFault = (value: Outcome): value is RpnError => typeof value === "object" && value instanceof RpnError;

/** Computes exactly or, with the `float` option, on finite doubles. */
export class NumericArithmetic implements Arithmetic<Outcome> {
  readonly variables: Variables;

  constructor(
    readonly context: Context,
    variables: Variables | undefined,
  ) {
    this.variables = requireObject(variables, "variables");
  }

  number(value: Exact): Outcome {
    return this.context.settings.float ? this.#finite(toFloat(value, this.context)) : value;
  }

  variable(name: string): Outcome {
    const { variables, context } = this;
    if (context.settings.float) return this.#finite(floatVariable(variables, name, context));
    return exactVariable(variables, name, context);
  }

  apply(operator: Operator, a: Outcome, b: Outcome, c: Outcome): Outcome {
    const { context } = this;
    if (isFault(a)) return a;
    if (operator.arity === 3) return a === 0 ? c : b;
    if (isFault(b)) return b;
    if (context.settings.float) return this.#finite(operator.float(a as number, b as number, 0));
    try {
      return metered(operator.exact, a, operator.arity === 1 ? operator.implied : b, context);
    } catch (error) {
      if (!(error instanceof RpnError) || error.code === "limit-exceeded") throw error;
      context.spend(ERROR_STEPS);
      return context.error(error.code, error.message);
    }
  }

  toIndex(value: Outcome): number {
    if (isFault(value)) throw value;
    return typeof value === "object" ? Number.NaN : toNumber(value);
  }

  /** A value for the caller, who is likely to print it: that work is counted too. */
  toRational(value: Outcome): Rational {
    if (isFault(value)) throw value;
    const exact = toExact(value, this.context);
    payToConvert(exact, this.context);
    return new Rational(exact);
  }

  #finite(value: number): Outcome {
    if (Number.isFinite(value)) return value;
    this.context.spend(ERROR_STEPS);
    return this.context.error("not-finite", `The result is ${value}.`);
  }
}
