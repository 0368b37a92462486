import { CONSTANTS } from "./constants.js";
import { Context } from "./context.js";
import { toProgram } from "./formula/program.js";
import { type FormulaVariables, readerOfVariable } from "./formula/variable.js";
import { NAME_RULE, variableIn } from "./language/names.js";
import { MOST_ARGUMENTS, type Operator, word } from "./language/operator.js";
import { readInfix } from "./language/read-infix.js";
import { DIGITS_WORTH_KEEPING } from "./numbers/real.js";
import { type RpnOptions, requireObject, toSettings } from "./options.js";
import { describe, invalidArgument, quote } from "./rpn-error.js";

/** How to read and run a {@link formula}. */
export interface FormulaOptions extends Pick<RpnOptions, "decimalComma" | "maxLength" | "maxSteps"> {
  /**
   * Functions that the text may call, in any letter case, which hide built-in ones. Each gets finite numbers, and is called
   * once whenever a call is reached, from left to right: never in a branch that is not taken, nor in advance.
   */
  readonly functions?: Readonly<Record<string, (...values: number[]) => number | boolean>> | undefined;
  /** A value whose numerator or denominator is longer goes on in floating point: 400 digits by default. */
  readonly maxDigits?: number | undefined;
}

/** What {@link formula} gives. Frozen. */
export interface FormulaFunction {
  /**
   * The result is finite, and never -0. What the caller's own functions throw passes through.
   * @throws {@link RpnError} `unknown-word` for a missing variable; `division-by-zero`, `not-real` or `not-finite` for a
   * result that is no finite number; `invalid-argument` for a value of the wrong kind; `limit-exceeded`.
   */
  (variables?: FormulaVariables): number;
  /** The names that it may read, each once, in the order of the text. Those of {@link CONSTANTS} are left out. */
  readonly variables: readonly string[];
  /**
   * Gives the same formula as a function of a context of your own, which looks no name up. `readerOf` is asked now, once
   * for each name in the text. That includes constants such as `pi` and `true`: give `undefined` to leave them as they
   * are. A reader is called each time that its name is reached, from left to right, and never in a branch that is not taken.
   * @throws {@link RpnError} `invalid-argument` for a reader that is no function. The result throws what the formula does.
   */
  readonly withReaders: <Context>(
    readerOf: (name: string) => ((context: Context) => unknown) | undefined,
  ) => (context: Context) => number;
}

/**
 * Reads an infix formula once, to call with variables. After a leading `=`, its words have a spreadsheet's meanings. It
 * computes exactly while it can, and goes on in floating point once a value is irrational or very long. The result is rounded
 * to a double once, at the end. Rounding and comparing give exact values again, so `floor(sqrt(10)) * 0.1 == 0.3` holds.
 *
 * A `number` of up to 15 significant digits, or a safe integer, stands for the decimal that it prints as, whether it is a
 * variable or comes from your function. A longer one, such as JavaScript's `1 / 3`, stays in floating point.
 *
 * Unless the text starts with `=`, infinities and NaN pass through operations as in JavaScript: `min(99, a / 0)` is 99 for a
 * positive `a`. If the result, or an argument of your function, is not finite, the error points at the operation that first
 * gave such a value. A branch that is not taken is not run, so its variables need not exist. As only the names that are
 * reached are looked up, `not - 1` is `not (-1)` whatever the variables are.
 * @throws {@link RpnError} `bad-syntax`, `unknown-word` (for a function), `empty`, `limit-exceeded` or `invalid-argument`.
 */
export function formula(text: string, options?: FormulaOptions): FormulaFunction {
  const settings = toSettings(options, { notation: "infix", float: false }, "functions");
  const reading = new Context(text, settings);
  const tokens = readInfix(reading, toOperators(options?.functions));
  if (tokens.length === 0) throw reading.error("empty", "The formula is empty.");
  const names = [...new Set(tokens.flatMap(({ value }) => (typeof value === "string" ? [value] : [])))];
  const running = { ...settings, maxDigits: options?.maxDigits ?? DIGITS_WORTH_KEEPING };
  const newContext = () => new Context(text, running, reading.steps);

  const readers = new Map(names.map((name) => [name, readerOfVariable(name)]));
  const compute = toProgram(tokens, readers, newContext, (variables) => variables);
  function run(variables: FormulaVariables = {}): number {
    if (typeof variables !== "function") requireObject(variables, "variables");
    return compute(variables);
  }
  const withReaders: FormulaFunction["withReaders"] = (readerOf) => {
    requireFunction(readerOf, "The argument of withReaders");
    const own = new Map(names.map((name) => [name, readerOf(name) ?? (() => undefined)]));
    for (const [name, reader] of own) requireFunction(reader, `The reader of ${quote(name)}`);
    return toProgram(tokens, own, newContext);
  };
  const variables = Object.freeze(names.filter((name) => !Object.hasOwn(CONSTANTS, name)));
  return Object.freeze(Object.assign(run, { variables, withReaders }));
}

function requireFunction(value: unknown, subject: string): void {
  if (typeof value !== "function")
    throw invalidArgument(`${subject} must be a function, not ${describe(value)}.`);
}

function toOperators(functions: FormulaOptions["functions"]): Operator[] {
  requireObject(functions, "functions");
  return Object.entries(functions ?? {}).map(([name, own]) => {
    requireFunction(own, `The function ${quote(name)}`);
    if (variableIn(name) !== name) throw invalidArgument(`No formula can call ${quote(name)}.`, NAME_RULE);
    return word(name, { arity: 0, arities: [0, MOST_ARGUMENTS] }, undefined, own as Operator["float"]);
  });
}
