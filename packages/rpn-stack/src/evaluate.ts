import { Context } from "./context.js";
import { readInfix } from "./language/read-infix.js";
import { PostfixReader } from "./language/read-postfix.js";
import { Machine } from "./machine.js";
import { NumericArithmetic, type Outcome } from "./numeric-arithmetic.js";
import { type Options, toSettings } from "./options.js";
import type { Rational } from "./rational.js";
import { RpnError } from "./rpn-error.js";
import type { Variables } from "./variables.js";

/** Postfix runs as it is read, so that a long text takes no more memory than its stack. */
function run(arithmetic: NumericArithmetic): Machine<Outcome> {
  const { context } = arithmetic;
  const machine = new Machine(context, arithmetic);
  if (context.settings.notation === "infix") return machine.runAll(readInfix(context));
  const reader = new PostfixReader(context);
  for (let token = reader.next(); token; token = reader.next()) machine.run(token);
  return machine;
}

/**
 * The exact value of an expression, which must leave one value on the stack.
 * @throws {@link RpnError} with the `offset` of the token at fault.
 */
export function evaluate(text: string, variables?: Variables, options?: Options): Rational {
  const arithmetic = new NumericArithmetic(new Context(text, toSettings(options)), variables);
  return arithmetic.toRational(run(arithmetic).result());
}

/** Like {@link evaluate}, but gives all that is left on the stack, bottom first. */
export function evaluateStack(text: string, variables?: Variables, options?: Options): Rational[] {
  const arithmetic = new NumericArithmetic(new Context(text, toSettings(options)), variables);
  return [...run(arithmetic).stack].reverse().map((value) => arithmetic.toRational(value));
}

/** The value of a postfix expression; `undefined` when it is malformed, or its value is not an integer. */
export function evalRpn(text: string): bigint | undefined {
  try {
    const { numerator, denominator } = evaluate(text);
    return denominator === 1 ? BigInt(numerator) : undefined;
  } catch (error) {
    if (error instanceof RpnError) return undefined;
    throw error;
  }
}
