import {
  abs,
  add,
  ceil,
  compare,
  div,
  divide,
  type Exact,
  Fraction,
  floor,
  multiply,
  negate,
  quo,
  round,
  subtract,
} from "../numbers/exact.js";
import { power } from "../numbers/power.js";

/** How tightly each form binds in infix. A call binds like a number or a name. */
export const COMPARISON = 1;
export const SUM = 2;
export const PRODUCT = 3;
export const NEGATION = 4;
export const POWER = 5;
export const CALL = 6;

/** A word that replaces the top `arity` values with one. */
export interface Operator {
  readonly name: string;
  /** Its name, then the other ways to write it. */
  readonly spellings: readonly string[];
  readonly arity: number;
  readonly precedence: number;
  readonly exact: (a: Exact, b: Exact) => Exact;
  readonly float: (a: number, b: number, c: number) => number;
  /** The second operand of `exact`, for an operator that takes one value. */
  readonly implied: Exact;
}

function operator(
  names: string,
  arity: number,
  precedence: number,
  exact: Operator["exact"],
  float: Operator["float"],
  implied: Exact = 0,
): Operator {
  const spellings = names.split(" ");
  return { name: spellings[0], spellings, arity, precedence, exact, float, implied };
}

/** Gives 1 or 0. */
function comparison(names: string, holds: (a: number, b: number) => boolean): Operator {
  const exact = (a: Exact, b: Exact) => +holds(compare(a, b), 0);
  return operator(names, 2, COMPARISON, exact, (a, b) => +holds(a, b));
}

const rem = (a: Exact, b: Exact) => subtract(a, multiply(b, quo(a, b)));
const mod = (a: Exact, b: Exact) => subtract(a, multiply(b, div(a, b)));
const min = (a: Exact, b: Exact) => (compare(a, b) < 0 ? a : b);
const max = (a: Exact, b: Exact) => (compare(a, b) > 0 ? a : b);
const choose = (condition: number, a: number, b: number) =>
  Number.isNaN(condition) ? condition : condition ? a : b;

export const listOperators = (): Operator[] => [
  operator("+", 2, SUM, add, (a, b) => a + b),
  operator("- −", 2, SUM, subtract, (a, b) => a - b),
  operator("* ×", 2, PRODUCT, multiply, (a, b) => a * b),
  operator("/ ÷", 2, PRODUCT, divide, (a, b) => a / b),
  operator("^", 2, POWER, power, Math.pow),
  operator("neg", 1, NEGATION, negate, (a) => -a),
  operator("quo", 2, CALL, quo, (a, b) => Math.trunc(a / b)),
  operator("div", 2, CALL, div, (a, b) => Math.floor(a / b)),
  operator("rem", 2, CALL, rem, (a, b) => a % b),
  operator("mod", 2, CALL, mod, (a, b) => (a % b) + (Math.sign(a % b) * b < 0 ? b : 0)),
  operator("min", 2, CALL, min, (a, b) => Math.min(a, b)),
  operator("max", 2, CALL, max, (a, b) => Math.max(a, b)),
  operator("abs", 1, CALL, abs, Math.abs),
  operator("floor", 1, CALL, floor, Math.floor),
  operator("ceil", 1, CALL, ceil, Math.ceil),
  operator("round", 1, CALL, round, (a) => Math.sign(a) * Math.round(Math.abs(a))),
  operator("sqrt", 1, CALL, power, Math.sqrt, new Fraction(1, 2)),
  comparison("<", (a, b) => a < b),
  comparison("<= ≤", (a, b) => a <= b),
  comparison(">", (a, b) => a > b),
  comparison(">= ≥", (a, b) => a >= b),
  comparison("= ==", (a, b) => a === b),
  comparison("!= ≠ <>", (a, b) => a !== b),
  // The exact arithmetic makes this choice itself, since the value passed over may be a fault.
  operator("if", 3, CALL, (a) => a, choose),
];
