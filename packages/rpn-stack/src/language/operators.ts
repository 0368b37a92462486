import {
  abs,
  add,
  compare,
  div,
  divide,
  type Exact,
  Fraction,
  multiply,
  negate,
  quo,
  round,
  subtract,
} from "../numbers/exact.js";
import { power } from "../numbers/power.js";
import { CALL, COMPARISON, NEGATION, POWER, PRODUCT, SUM } from "./precedence.js";
import type { Entry } from "./token.js";

/** A word that replaces the top `arity` values with one. */
export interface Operator {
  readonly name: string;
  readonly arity: number;
  readonly precedence: number;
  readonly exact: (a: Exact, b: Exact) => Exact;
  readonly float: (a: number, b: number, c: number) => number;
  /** The second operand of `exact`, for an operator that takes one value. */
  readonly implied: Exact;
}

/** `spellings` is its name, then the other ways to write it. */
function operator(
  spellings: string,
  arity: number,
  precedence: number,
  exact: Operator["exact"],
  float: Operator["float"],
  implied: Exact = 0,
): Entry[] {
  const names = spellings.split(" ");
  const value = { name: names[0], arity, precedence, exact, float, implied };
  return names.map((name) => [name, { kind: "operator", value }]);
}

/** Gives 1 or 0. */
function comparison(spellings: string, holds: (a: number, b: number) => boolean): Entry[] {
  const exact = (a: Exact, b: Exact) => +holds(compare(a, b), 0);
  return operator(spellings, 2, COMPARISON, exact, (a, b) => +holds(a, b));
}

const rem = (a: Exact, b: Exact) => subtract(a, multiply(b, quo(a, b)));
const mod = (a: Exact, b: Exact) => subtract(a, multiply(b, div(a, b)));
const choose = (condition: number, a: number, b: number) =>
  Number.isNaN(condition) ? condition : condition ? a : b;

export const listOperators = (): Entry[][] => [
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
  operator(
    "min",
    2,
    CALL,
    (a, b) => (compare(a, b) < 0 ? a : b),
    (a, b) => Math.min(a, b),
  ),
  operator(
    "max",
    2,
    CALL,
    (a, b) => (compare(a, b) > 0 ? a : b),
    (a, b) => Math.max(a, b),
  ),
  operator("abs", 1, CALL, abs, Math.abs),
  operator("floor", 1, CALL, (a) => div(a, 1), Math.floor),
  operator("ceil", 1, CALL, (a) => negate(div(a, -1)), Math.ceil),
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
