import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Calculator, compile, evaluate, trace } from "../index.js";

const FLOAT = { float: true };
const WORDS = ["quo", "rem", "div", "mod"];

function entered(text) {
  const calculator = new Calculator(FLOAT);
  calculator.enter(text);
  return calculator.stack[0];
}

describe.each([
  ["a compiled formula", (text) => compile(text).float()],
  ["a compiled formula that needs its stack", (text) => compile(`${text} 0 roll`).float()],
  ["evaluate", (text) => evaluate(text, {}, FLOAT)],
  ["trace", (text) => [...trace(text, {}, FLOAT)].at(-1).stack[0]],
  ["a calculator", entered],
])("in %s", (_, run) => {
  test.each([
    ["1 0.1", [10, 0, 10, 0]],
    ["-1 0.1", [-10, 0, -10, 0]],
    ["1 -0.001", [-1000, 0, -1000, 0]],
    ["-0.9 0.3", [-3, 0, -3, 0]],
    ["-7.5 2", [-3, -1.5, -4, 0.5]],
    ["1e17 13", [7692307692307692, 4, 7692307692307692, 4]],
    ["-1e17 17", [-5882352941176470, -10, -5882352941176471, 7]],
    ["-1e-300 1e300", [0, -1e-300, -1, 1e300]],
  ])("quo, rem, div and mod of %s are %j", (operands, expected) => {
    // Adding 0 turns -0 into 0.
    expect(WORDS.map((word) => Number(run(`${operands} ${word}`)) + 0)).toEqual(expected);
  });
});

describe.each([
  ["quo", "rem"],
  ["div", "mod"],
])("%s and %s", (...pair) => {
  const [quotient, remainder] = pair.map((word) => compile(`a b ${word}`));

  test("give the dividend back", () => {
    const decimal = fc
      .tuple(fc.integer({ min: -60, max: 60 }).filter(Boolean), fc.integer({ min: -3, max: 1 }))
      .map(([digits, exponent]) => Number(`${digits}e${exponent}`));
    const agree = (a, b) =>
      Math.abs(quotient.float({ a, b }) * b + remainder.float({ a, b }) - a) < 1e-6 * Math.abs(b);
    fc.assert(fc.property(decimal, decimal, agree), { numRuns: 3000 });
  });

  test("are exact on whole numbers, while the quotient is safe", () => {
    const dividend = fc.bigInt(-(2n ** 52n), 2n ** 52n).map((value) => value * 32n);
    const areExact = (a, b) =>
      [quotient, remainder].every(
        ({ float, exact }) => float({ a: Number(a), b }) === exact({ a, b }).toNumber(),
      );
    fc.assert(fc.property(dividend, fc.integer({ min: 17, max: 99 }), areExact), { numRuns: 1000 });
  });
});

test.each([
  [1, 0, [Infinity, Number.NaN, Infinity, Number.NaN]],
  [5, Infinity, [0, 5, 0, 5]],
])("quo, rem, div and mod of %d and %d are %j", (a, b, expected) => {
  expect(WORDS.map((word) => compile(`a b ${word}`).float({ a, b }))).toEqual(expected);
});
