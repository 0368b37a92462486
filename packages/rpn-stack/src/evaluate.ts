import { Context } from "./context.js";
import { readInfix } from "./language/read-infix.js";
import { readPostfix } from "./language/read-postfix.js";
import type { Machine } from "./machine.js";
import { isFault, numericMachine, type Outcome, toRational, toRationals } from "./numeric-machine.js";
import { type RpnOptions, requireObject, toSettings } from "./options.js";
import { Rational } from "./rational.js";
import { shortcut } from "./shortcut.js";
import type { Variables } from "./variables.js";

function run(context: Context, variables: Variables | undefined): Machine<Outcome> {
  const machine = numericMachine(context, variables);
  if (context.settings.notation === "infix") return machine.runAll(readInfix(context));
  // Postfix runs as it is read, so that a long text takes no more memory than its stack.
  readPostfix(context, (token) => machine.run(token));
  return machine;
}

/**
 * The exact value of an expression, which must leave one value on the stack.
 * @throws {@link RpnError} with the `offset` of the token at fault.
 */
export function evaluate(text: string, variables?: Variables, options?: RpnOptions): Rational {
  const settings = toSettings(options);
  requireObject(variables, "variables");
  // The shortcut counts no steps, but a text has fewer tokens than characters.
  const fits = typeof text === "string" && text.length <= Math.min(settings.maxSteps, settings.maxLength);
  const value = fits && settings.notation === "postfix" ? shortcut(text) : undefined;
  if (value !== undefined) return new Rational(value);
  const context = new Context(text, settings);
  return toRational(run(context, variables).result(), context);
}

/** Like {@link evaluate}, but gives all that is left on the stack, bottom first. */
export function evaluateStack(text: string, variables?: Variables, options?: RpnOptions): Rational[] {
  return toRationals(run(new Context(text, toSettings(options)), variables));
}

/** The value of a postfix expression; `undefined` when it is malformed, or its value is not an integer. */
export function evalRpn(text: string): bigint | undefined {
  try {
    const { numerator, denominator } = evaluate(text);
    return denominator === 1 ? BigInt(numerator) : undefined;
  } catch (error) {
    if (isFault(error)) return undefined;
    throw error;
  }
}
