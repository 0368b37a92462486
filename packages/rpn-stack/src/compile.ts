import { Context } from "./context.js";
import { compileFloat } from "./float-program.js";
import { read } from "./language/read.js";
import { eitherWay } from "./machine.js";
import { numericMachine, resultOf } from "./numeric-machine.js";
import { type RpnOptions, type Settings, toSettings } from "./options.js";
import type { Rational } from "./rational.js";
import type { RpnVariables } from "./variables.js";

/** A checked expression, to run any number of times. Frozen; its functions need no `this`. */
export interface Formula {
  /** The names that it needs, each once, in the order of their first use. */
  readonly variables: readonly string[];
  /** Gives and throws what {@link evaluate} would. */
  readonly exact: <Name extends string>(variables?: RpnVariables<Name>) => Rational;
  /**
   * Computes on IEEE 754 doubles in the written order, so the result may be `Infinity` or `NaN`.
   * @throws {@link RpnError} `unknown-word` for a missing variable, `invalid-argument` for one that is no number;
   * `bad-index` or `underflow` from `pick` and `roll`; `limit-exceeded`.
   */
  readonly float: <Name extends string>(variables?: RpnVariables<Name>) => number;
}

/**
 * Reads a formula once, and checks that it leaves one value. Any name that is not a word is a variable; so, in postfix,
 * are names such as `sum` and `sin`, if the text leaves one value that way.
 * @throws {@link RpnError} `bad-syntax`, `bad-definition`, `unknown-word`, `underflow`, `leftover`, `empty`,
 * `bad-index`, `division-by-zero` (for a number such as `1/0`), `limit-exceeded` or `invalid-argument`.
 */
export function compile(text: string, options?: Omit<RpnOptions, "float">): Formula {
  const settings = toSettings(options, { float: false });
  const context = new Context(text, settings);
  const tokens = read(context);
  const { steps } = context;

  return eitherWay(context, (isVariable) => {
    function run(variables: RpnVariables | undefined, settings: Settings) {
      return numericMachine(new Context(text, settings, steps), variables, isVariable).runAll(tokens);
    }
    const exact = (variables?: RpnVariables) => resultOf(run(variables, settings));
    const onStack = (variables?: RpnVariables) =>
      run(variables, { ...settings, float: true }).result() as number;
    return Object.freeze({ ...compileFloat(context, tokens, isVariable, onStack), exact });
  });
}
