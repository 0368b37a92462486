import { Context } from "./context.js";
import { compileFloat } from "./float-program.js";
import { read } from "./language/read.js";
import { numericMachine, toRational } from "./numeric-machine.js";
import { type RpnOptions, toSettings } from "./options.js";
import type { Rational } from "./rational.js";
import type { Variables } from "./variables.js";

/** A checked expression, to run any number of times. Frozen; its functions need no `this`. */
export interface Formula {
  /** The names that it needs, each once, in the order of their first use. */
  readonly variables: readonly string[];
  /** Gives and throws what `evaluate` would. */
  readonly exact: (variables?: Variables) => Rational;
  /**
   * Does plain IEEE 754 operations in the written order, so the result may be `Infinity` or `NaN`.
   * @throws {@link RpnError} for a variable that is missing or is not numeric.
   */
  readonly float: (variables?: Variables) => number;
}

/**
 * Reads a formula once, and checks that it leaves one value. Any name that is not a word is a variable.
 * @throws {@link RpnError} with the `offset` of the token at fault.
 */
export function compile(text: string, options?: Omit<RpnOptions, "float">): Formula {
  const settings = toSettings(options, { float: false });
  const context = new Context(text, settings);
  const tokens = read(context);
  const { steps } = context;

  function exact(variables?: Variables): Rational {
    const context = new Context(text, settings, steps);
    return toRational(numericMachine(context, variables).runAll(tokens).result(), context);
  }

  const { names, float } = compileFloat(context, tokens, (variables, tokens) => {
    const context = new Context(text, { ...settings, float: true }, steps);
    return numericMachine(context, variables).runAll(tokens).result() as number;
  });
  return Object.freeze({ variables: Object.freeze(names), exact, float });
}
