import { Context } from "./context.js";
import { type FormulaVariables, Variable } from "./formula-variables.js";
import { findBranches } from "./language/branches.js";
import { variableIn } from "./language/names.js";
import { FUNCTION, MOST_ARGUMENTS, type Operator } from "./language/operator.js";
import { readInfix } from "./language/read-infix.js";
import { type Arithmetic, Machine } from "./machine.js";
import type { Exact } from "./numbers/exact.js";
import {
  calculate,
  DIGITS_WORTH_KEEPING,
  isFloat,
  isTrue,
  type Real,
  toDouble,
  toReal,
} from "./numbers/real.js";
import { type RpnOptions, requireObject, toSettings } from "./options.js";
import { describe, invalidArgument, quote } from "./rpn-error.js";
import { ShortFractions } from "./short-fractions.js";

/** How to read and run a {@link formula}. */
export interface FormulaOptions extends Pick<RpnOptions, "decimalComma" | "maxLength" | "maxSteps"> {
  /**
   * Functions that the text may call, by exactly these names, which hide built-in ones. Each gets finite numbers, and is
   * called once whenever a call is reached, from left to right: never in a branch that is not taken, nor in advance.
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
}

/**
 * Reads an infix formula once, to call with variables. It computes exactly while it can, and goes on in floating point
 * once a value is irrational or very long.
 * @throws {@link RpnError} `bad-syntax`, `unknown-word` (for a function), `empty`, `limit-exceeded` or `invalid-argument`.
 */
export function formula(text: string, options?: FormulaOptions): FormulaFunction {
  const settings = toSettings(options, { notation: "infix", float: false }, "functions");
  const reading = new Context(text, settings);
  const tokens = readInfix(reading, { functions: toOperators(options?.functions), isFormula: true });
  if (tokens.length === 0) throw reading.error("empty", "The formula is empty.");
  const branches = findBranches(tokens);
  const names = new Set(tokens.flatMap(({ kind, value }) => (kind === "variable" ? [value] : [])));
  const named = new Map([...names].map((name) => [name, new Variable(name)]));
  const running = { ...settings, maxDigits: options?.maxDigits ?? DIGITS_WORTH_KEEPING };

  function prepare() {
    const context = new Context(text, running);
    const arithmetic = new FormulaArithmetic(context, named);
    const machine = new Machine<Real>(context, arithmetic);
    return { context, arithmetic, machine, shortcut: new ShortFractions(machine, tokens, branches) };
  }

  // Preparing takes longer than running, so a call that succeeds leaves its parts to the next. One that is made from
  // within another finds none, and prepares its own.
  let idle: ReturnType<typeof prepare> | undefined;

  function run(variables: FormulaVariables = NONE): number {
    if (typeof variables !== "function") requireObject(variables, "variables");
    const parts = idle ?? prepare();
    idle = undefined;
    const { context, arithmetic, machine, shortcut } = parts;
    context.steps = reading.steps;
    arithmetic.variables = variables;
    let result = shortcut.run();
    if (typeof result !== "number") {
      machine.runBranches(tokens, branches, isTrue, result.resumeAt);
      result = toFinite(machine.stack.pop(), context);
    }
    arithmetic.variables = NONE;
    idle = parts;
    return result || 0;
  }

  const variables = [...named.values()]
    .filter(({ constant }) => constant === undefined)
    .map(({ name }) => name);
  return Object.freeze(Object.assign(run, { variables: Object.freeze(variables) }));
}

const NONE = {};

class FormulaArithmetic implements Arithmetic<Real> {
  variables: FormulaVariables = NONE;

  constructor(
    readonly context: Context,
    readonly named: ReadonlyMap<string, Variable>,
  ) {}

  number(value: Exact): Real {
    return value;
  }

  variable(name: string): Real {
    return (this.named.get(name) as Variable).read(this.variables, this.context);
  }

  apply(operator: Operator, operands: Real[]): Real {
    const { context } = this;
    const { exact } = operator;
    if (typeof exact === "function") return calculate(operator, exact, operands, context);
    if (exact) return operands[exact.select(isTrue(operands[0]))];
    const { float: own } = operator;
    return toReal(own(...operands.map((operand) => toFinite(operand, context))), context);
  }

  /** Infix has no word that takes an index. */
  toIndex(): number {
    return Number.NaN;
  }
}

/** A value for the caller. */
function toFinite(value: Real, context: Context): number {
  const double = toDouble(value, context);
  if (Number.isFinite(double)) return double;
  if (!isFloat(value)) throw context.error("not-finite", "The result is too large for floating point.");
  if (value.fault) throw value.fault;
  throw context.error("not-finite", `A value here is ${double}, which is not a finite number.`);
}

function toOperators(functions: FormulaOptions["functions"]): Map<string, Operator> {
  requireObject(functions, "functions");
  const operators = new Map<string, Operator>();
  for (const [name, own] of Object.entries(functions ?? {})) {
    if (typeof own !== "function") {
      throw invalidArgument(`The function ${quote(name)} must be a function, not ${describe(own)}.`);
    }
    if (variableIn(name) !== name) {
      throw invalidArgument(
        `No formula can call ${quote(name)}.`,
        "A name is made of letters, digits and _.",
      );
    }
    const float = own as Operator["float"];
    operators.set(name, {
      name,
      arity: 0,
      arities: [0, MOST_ARGUMENTS],
      infix: FUNCTION,
      exact: undefined,
      float,
    });
  }
  return operators;
}
