import { type Calculation, DIVISION, EXPONENTIATION, MULTIPLICATION, ordinary } from "../numbers/cost.js";
import * as exact from "../numbers/exact.js";
import * as float from "../numbers/float.js";
import { power } from "../numbers/power.js";
import type { BinaryForm, Operator } from "./operator.js";
import * as Precedence from "./precedence.js";

const SUM: BinaryForm = { form: "binary", precedence: Precedence.SUM, associativity: "left" };
const PRODUCT: BinaryForm = { form: "binary", precedence: Precedence.PRODUCT, associativity: "left" };
const POWER: BinaryForm = { form: "binary", precedence: Precedence.POWER, associativity: "right" };
const COMPARISON: BinaryForm = { form: "binary", precedence: Precedence.COMPARISON, associativity: "none" };
const FUNCTION = { form: "function" } as const;
const FOLDING = { form: "function", folds: true } as const;

export const NEGATION: Operator = {
  name: "neg",
  arity: 1,
  infix: { form: "prefix", precedence: Precedence.PREFIX, symbols: ["-", "−"] },
  exact: /* @__PURE__ */ ordinary(exact.negate),
  float: (a) => -a,
};

/** Raising to one power, such as 1/2 for the square root. */
function toThePower(exponent: exact.Exact): Calculation {
  return {
    compute: (base) => power(base, exponent),
    cost: (base) => EXPONENTIATION.cost(base, exponent),
  };
}

/** Gives 1 where the relation holds, else 0. */
function comparison(name: string, aliases: string[], holds: (a: number, b: number) => boolean): Operator {
  return {
    name,
    aliases,
    arity: 2,
    infix: COMPARISON,
    exact: ordinary((a, b) => (holds(exact.compare(a, b), 0) ? 1 : 0)),
    float: (a, b) => (holds(a, b) ? 1 : 0),
  };
}

/** The built-in operators. They are listed by a function, so that a bundler can leave them out. */
export const listOperators = (): Operator[] => [
  { name: "+", arity: 2, infix: SUM, exact: ordinary(exact.add), float: (a, b) => a + b, opcode: "add" },
  {
    name: "-",
    aliases: ["−"],
    arity: 2,
    infix: SUM,
    exact: ordinary(exact.subtract),
    float: (a, b) => a - b,
    opcode: "subtract",
  },
  {
    name: "*",
    aliases: ["×"],
    arity: 2,
    infix: PRODUCT,
    exact: MULTIPLICATION,
    float: (a, b) => a * b,
    opcode: "multiply",
  },
  {
    name: "/",
    aliases: ["÷"],
    arity: 2,
    infix: PRODUCT,
    exact: DIVISION,
    float: (a, b) => a / b,
    opcode: "divide",
  },
  { name: "^", arity: 2, infix: POWER, exact: EXPONENTIATION, float: Math.pow },
  NEGATION,

  { name: "quo", arity: 2, infix: FUNCTION, exact: ordinary(exact.quo), float: float.quo },
  { name: "rem", arity: 2, infix: FUNCTION, exact: ordinary(exact.rem), float: float.rem },
  { name: "div", arity: 2, infix: FUNCTION, exact: ordinary(exact.div), float: float.div },
  { name: "mod", arity: 2, infix: FUNCTION, exact: ordinary(exact.mod), float: float.mod },
  { name: "min", arity: 2, infix: FOLDING, exact: ordinary(exact.min), float: Math.min },
  { name: "max", arity: 2, infix: FOLDING, exact: ordinary(exact.max), float: Math.max },
  { name: "abs", arity: 1, infix: FUNCTION, exact: ordinary(exact.abs), float: Math.abs },
  { name: "floor", arity: 1, infix: FUNCTION, exact: ordinary(exact.floor), float: Math.floor },
  { name: "ceil", arity: 1, infix: FUNCTION, exact: ordinary(exact.ceil), float: Math.ceil },
  { name: "round", arity: 1, infix: FUNCTION, exact: ordinary(exact.round), float: float.round },
  { name: "sqrt", arity: 1, infix: FUNCTION, exact: toThePower(new exact.Fraction(1, 2)), float: Math.sqrt },

  comparison("<", [], (a, b) => a < b),
  comparison("<=", ["≤"], (a, b) => a <= b),
  comparison(">", [], (a, b) => a > b),
  comparison(">=", ["≥"], (a, b) => a >= b),
  comparison("=", ["=="], (a, b) => a === b),
  comparison("!=", ["≠", "<>"], (a, b) => a !== b),
  {
    name: "if",
    arity: 3,
    infix: FUNCTION,
    exact: { select: (isTrue) => (isTrue ? 1 : 2) },
    float(condition, yes, no) {
      if (Number.isNaN(condition)) return Number.NaN;
      return condition === 0 ? no : yes;
    },
  },
];
