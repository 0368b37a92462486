import { ordinary, toFloat } from "../numbers/cost.js";
import * as exact from "../numbers/exact.js";
import * as float from "../numbers/float.js";
import * as functions from "../numbers/functions.js";
import { RpnError } from "../rpn-error.js";
import { FUNCTION, MOST_ARGUMENTS, type Operator } from "./operator.js";

const UNARY = { arity: 1, infix: FUNCTION } as const;
const VARIADIC = { arity: 2, arities: [1, MOST_ARGUMENTS], infix: FUNCTION } as const;

/** A function of `Math` that takes a rational to a rational at one `point` only, as the sine does at 0. */
function transcendental(compute: (a: number) => number, point = 0): Operator {
  return {
    name: compute.name,
    ...UNARY,
    exact(context, a) {
      if (a === point) return compute(point);
      if (!Number.isNaN(compute(toFloat(a, context)))) return undefined;
      throw new RpnError("not-real", "This function has no real value for that number.");
    },
    float: compute,
  };
}

/** The functions whose names a variable may also have. They are listed by a function, so that a bundler can leave them out. */
export const listFunctions = (): Operator[] => [
  { name: "trunc", ...UNARY, exact: ordinary((a) => exact.quo(a, 1)), float: Math.trunc, rounds: true },
  { name: "sign", ...UNARY, exact: ordinary(exact.sign), float: Math.sign, rounds: true },
  { name: "Math.round", ...UNARY, exact: ordinary(exact.roundHalfUp), float: Math.round, rounds: true },
  { name: "clamp", arity: 3, infix: FUNCTION, exact: functions.clamp, float: float.clamp },
  { name: "fact", ...UNARY, exact: functions.factorial, float: float.factorial },
  { name: "cbrt", ...UNARY, exact: functions.cubeRoot, float: Math.cbrt },

  { name: "sum", ...VARIADIC, exact: functions.sum, float: float.sum },
  { name: "avg", aliases: ["average"], ...VARIADIC, exact: functions.average, float: float.average },
  { name: "hypot", ...VARIADIC, exact: functions.hypot, float: Math.hypot },

  { name: "ln", aliases: ["Math.log"], ...UNARY, exact: functions.logarithm, float: Math.log },
  { name: "log", ...UNARY, arities: [1, 2], exact: functions.logarithm, float: float.logarithm },
  { name: "log10", ...UNARY, exact: (context, a) => functions.logarithm(context, a, 10), float: Math.log10 },
  { name: "log2", ...UNARY, exact: (context, a) => functions.logarithm(context, a, 2), float: Math.log2 },

  ...[Math.exp, Math.expm1, Math.log1p].map((compute) => transcendental(compute)),
  ...[Math.sin, Math.cos, Math.tan, Math.asin, Math.atan].map((compute) => transcendental(compute)),
  ...[Math.sinh, Math.cosh, Math.tanh, Math.asinh, Math.atanh].map((compute) => transcendental(compute)),
  ...[Math.acos, Math.acosh].map((compute) => transcendental(compute, 1)),
  {
    name: "atan2",
    arity: 2,
    infix: FUNCTION,
    exact: (_, y, x) => (y === 0 && exact.sign(x) >= 0 ? 0 : undefined),
    float: Math.atan2,
  },
];
