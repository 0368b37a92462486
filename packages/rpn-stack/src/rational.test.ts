import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evaluate, Rational } from "./index.js";

const nearLimit = fc.tuple(
  fc.constantFrom(0n, 94906266n, 2n ** 52n, 2n ** 53n),
  fc.bigInt(-9n, 9n),
  fc.boolean(),
);
const integer = fc.oneof(
  nearLimit.map(([base, step, negative]) => (negative ? -base : base) + step),
  fc.bigInt(-(2n ** 54n), 2n ** 54n),
  fc.bigInt(),
);
const nonZero = integer.filter((value) => value !== 0n);
const ratio = (numerator, denominator) => new Rational({ numerator, denominator });
const rational = fc.tuple(integer, nonZero).map((terms) => ratio(...terms));
const holds = (...parts) => fc.assert(fc.property(...parts), { numRuns: 500 });

describe("laws", () => {
  test("rationals are a field", () =>
    holds(rational, rational, rational, (a, b, c) => {
      expect(a.add(b)).toEqual(b.add(a));
      expect(a.multiply(b)).toEqual(b.multiply(a));
      expect(a.add(b).add(c)).toEqual(a.add(b.add(c)));
      expect(a.multiply(b).multiply(c)).toEqual(a.multiply(b.multiply(c)));
      expect(a.multiply(b.add(c))).toEqual(a.multiply(b).add(a.multiply(c)));
      expect([a.add(0), a.multiply(1), a.subtract(a)]).toEqual([a, a, new Rational(0)]);
      if (a.numerator !== 0) expect(a.divide(a)).toEqual(new Rational(1));
    }));

  test("plain numbers agree with bigint around 2^53", () =>
    holds(integer, nonZero, (a, b) => {
      const mod = ((a % b) + b) % b;
      const expected = {
        "+": a + b,
        "-": a - b,
        "*": a * b,
        quo: a / b,
        rem: a % b,
        div: (a - mod) / b,
        mod,
      };
      for (const [word, value] of Object.entries(expected)) {
        const small = value >= Number.MIN_SAFE_INTEGER && value <= Number.MAX_SAFE_INTEGER;
        expect(evaluate(`${a} ${b} ${word}`).numerator).toBe(small ? Number(value) : value);
      }
    }));

  test("sums and order agree with cross-multiplication", () =>
    holds(integer, nonZero, integer, nonZero, (a, b, c, d) => {
      expect(ratio(a, b).add(ratio(c, d))).toEqual(ratio(a * d + c * b, b * d));
      expect(ratio(a, b).compare(ratio(c, d))).toBe(Math.sign(Number((a * d - c * b) * b * d)));
    }));

  test("what is printed reads back", () => {
    const decimal = fc.tuple(integer, fc.bigInt(0n, 70n), fc.bigInt(0n, 70n));
    holds(
      fc.oneof(
        rational,
        decimal.map(([n, twos, fives]) => ratio(n, 2n ** twos * 5n ** fives)),
      ),
      (value) => {
        expect(evaluate(`${value}`)).toEqual(value);
      },
    );
  });

  test("a double survives the trip", () =>
    holds(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
      expect(new Rational(value).toNumber()).toBe(value + 0);
    }));

  test("the nearest number is the one that JavaScript reads", () =>
    holds(integer, fc.integer({ min: -400, max: 310 }), (digits, exponent) => {
      expect(new Rational(`${digits}e${exponent}`).toNumber()).toBe(Number(`${digits}e${exponent}`));
    }));

  test("a power has its root, and its neighbour has none", () =>
    holds(fc.bigInt(2n, 2n ** 200n), fc.bigInt(2n, 40n), (base, degree) => {
      expect(`${evaluate(`${base ** degree} 1/${degree} ^`)}`).toBe(`${base}`);
      expect(() => evaluate(`${base ** degree + 1n} 1/${degree} ^`)).toThrow(
        expect.objectContaining({ code: "inexact" }),
      );
    }));
});

test.each([
  ["28.00", "28"],
  ["42/5", "8.4"],
  ["-2/16", "-0.125"],
  ["2/6", "1/3"],
  ["1001/10", "100.1"],
  [" 1E3 ", "1000"],
  [0.1, "0.1"],
  [-0, "0"],
  [1e21, "1000000000000000000000"],
  [5n, "5"],
  [{ numerator: 2, denominator: -6n }, "-1/3"],
])("%s prints as %s", (value, text) => expect(`${new Rational(value)}`).toBe(text));

test.each([
  ["10 400 ^ 1 + 10 400 ^ 3 * /", 1 / 3],
  ["2 -1075 ^", 0],
  ["2 -1075 ^ 2 -2000 ^ +", 5e-324],
  ["2 -1075 ^ 3 *", 1e-323],
  ["2 53 ^ 1 + 1e-40 +", 2 ** 53 + 2],
  ["2 53 ^ 1 + 1e-40 -", 2 ** 53],
  ["-1e400 3 /", -Infinity],
])("the number nearest to %s is %d", (text, value) => expect(evaluate(text).toNumber()).toBe(value));

test.each([
  ["1.005", 2, "1.01"],
  ["-2.5", 0, "-3"],
  ["2/3", 3, "0.667"],
  ["-0.001", 2, "0.00"],
  ["7", 1, "7.0"],
])("%s to %i places is %s", (value, places, text) => {
  expect(new Rational(value).toFixed(places)).toBe(text);
  expect(new Rational(value).round(places)).toEqual(new Rational(text));
});

test("is a frozen value that serialises and compares", () => {
  const third = new Rational("1/3");
  expect([Object.isFrozen(third), JSON.stringify(third), Number(third)]).toEqual([true, '"1/3"', 1 / 3]);
  expect(new Rational(9) < new Rational(10)).toBe(true);
});

test.each([
  [Number.NaN],
  [Infinity],
  [""],
  ["0x10"],
  ["1 2"],
  [null],
  [true],
  [[1]],
  [{ numerator: 1, denominator: 0 }],
])("%o is refused", (value) => expect(() => new Rational(value)).toThrow("must be a finite number"));

test("a second argument divides the first", () => {
  const made = [new Rational(1, 3), new Rational(2n, -6n), new Rational("1.5", 0.5), new Rational(0, -1)];
  expect(made).toEqual(["1/3", "-1/3", "3", "0"].map((text) => new Rational(text)));
  expect(() => new Rational(1, 0)).toThrow(expect.objectContaining({ code: "division-by-zero" }));
  expect(() => new Rational(1, null)).toThrow("must be a finite number");
});

test("refuses a zero divisor and impossible places", () => {
  const one = new Rational(1);
  expect(() => one.divide(0)).toThrow(expect.objectContaining({ code: "division-by-zero" }));
  for (const places of [-1, 0.5, 1e9, "2"])
    expect(() => one.round(places)).toThrow("number of places must be");
});

test("a subclass may have fields, and its terms stay fixed", () => {
  const price = new (class extends Rational {
    currency = "EUR";
  })("19.99");
  expect([price.currency, `${price.add(1)}`]).toEqual(["EUR", "20.99"]);
  expect(() => {
    price.numerator = 1;
  }).toThrow(TypeError);
});
