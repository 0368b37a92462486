import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  Calculator,
  compile,
  evaluate,
  evaluateStack,
  formula,
  PocketCalculator,
  RpnError,
  toInfix,
  toPostfix,
  trace,
} from "./index.js";

const INFIX = { notation: "infix" };

function faultOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof RpnError) return error;
    throw error;
  }
}

function expectFault(text, options, code, offset, says) {
  const fault = faultOf(() => evaluate(text, { bad: "abc" }, options));
  expect(fault).toMatchObject({ code, offset, message: expect.stringContaining(says) });
  expect(text.startsWith(fault.token, offset)).toBe(true);
}

test.each([
  ["1 2 + *", "underflow", 6, '"*" at offset 6: This word needs 2 values, but the stack holds only 1.'],
  ["1 5 pick", "underflow", 4, "needs 6 values"],
  [": f + ; 1 f", "underflow", 10, '"f"'],
  ["1 + 2", "underflow", 2, "looks like infix"],
  ["(1+2)*3", "unknown-word", 0, "looks like infix"],
  ["1 2+", "unknown-word", 2, "space missing"],
  ["3,5 1 +", "unknown-word", 0, "decimal comma"],
  [": f nope ; f", "unknown-word", 11, '"nope"'],
  ["1 \u001b[2J", "unknown-word", 2, "\\u001b"],
  ["1 2 3", "leftover", 4, "3 values"],
  ["  ", "empty", 0, "no value"],
  ["1 drop", "empty", 2, "no value"],
  ["1 0 / 2 +", "division-by-zero", 4, "Division by zero"],
  ["1 0 mod", "division-by-zero", 4, "Division by zero"],
  ["0 -1 ^", "division-by-zero", 5, "Division by zero"],
  ["2 1/0 +", "division-by-zero", 2, "Division by zero"],
  ["1 0 / 7 8 if", "division-by-zero", 4, "Division by zero"],
  ["1 1 0 / 8 if", "division-by-zero", 6, "Division by zero"],
  ["2 sqrt", "inexact", 2, "floating point"],
  ["2 0.5 ^", "inexact", 6, "floating point"],
  ["3 1e-30 ^", "inexact", 8, "floating point"],
  ["-4 sqrt", "not-real", 3, "negative"],
  ["1 -1 pick", "bad-index", 5, "index"],
  ["1 0.5 roll", "bad-index", 6, "index"],
  [": 1 2 ;", "bad-definition", 2, "cannot be a number"],
  [": $x 2 ;", "bad-definition", 2, 'start with "$"'],
  [":", "bad-definition", 0, "has no name"],
  ["1 : f 2", "bad-definition", 2, 'no ";" to end it'],
  [": f : g ; ;", "bad-definition", 4, "inside another"],
  ["1 ;", "bad-definition", 2, "no definition"],
  ["5 !", "bad-syntax", 2, "Write fact, or not."],
  ["2 3 + dup ! *", "bad-syntax", 10, "could be a factorial"],
  ["1 atanh", "not-real", 2, "no real value"],
  ["30 deg sin", "unknown-word", 3, "torad"],
  ["1 bad +", "invalid-argument", 2, 'not "abc"'],
])("in postfix, %j is %s at %i", (text, ...fault) => expectFault(text, {}, ...fault));

test.each([
  ["1 / (2 - 2)", "division-by-zero", 2, '"/"'],
  ["1 + sqrt (2)", "inexact", 4, '"sqrt"'],
  ["2 * depth", "unknown-word", 4, "variable"],
  ["dup(1)", "unknown-word", 0, "no function of this name"],
  ["1 2 +", "bad-syntax", 2, "looks like postfix"],
  ["2x", "bad-syntax", 1, "Expected an operator"],
  ["7 mod 2", "bad-syntax", 2, "mod is a function"],
  ["1 + * 2", "bad-syntax", 4, "Expected a value"],
  ["1 +", "bad-syntax", 2, "a value must follow"],
  ["()", "bad-syntax", 1, "Expected a value"],
  ["2 * (1 + 2", "bad-syntax", 4, 'no ")" to close it'],
  ["1 + 2)", "bad-syntax", 5, 'no "("'],
  ["3,5 + 1", "bad-syntax", 1, "decimal comma"],
  ["max(3, 2,500)", "bad-syntax", 8, "could separate thousands"],
  ["max(2,500; 3)", "bad-syntax", 5, "could separate thousands"],
  ["min(250,1,000)", "bad-syntax", 9, "could separate thousands"],
  ["max()", "bad-syntax", 4, "1 argument or more"],
  ["floor(1, 2)", "bad-syntax", 7, "1 argument."],
  ["1 < 2 + 1 < 3", "bad-syntax", 10, "cannot follow another"],
  ["", "empty", 0, "no value"],
])("in infix, %j is %s at %i", (text, ...fault) => expectFault(text, INFIX, ...fault));

test("floating point gives no rational for an infinity", () => {
  expectFault("1 0 /", { float: true }, "not-finite", 4, "Infinity");
});

test.each([
  [() => evaluate(12), "must be a string"],
  [() => evaluate("1", null), "variables must be"],
  [() => evaluate("x", new Map([["x", 1]])), "variables must be"],
  [() => evaluate("1", {}, "infix"), "options must be"],
  [() => evaluate("1", {}, { constructor: 1 }), 'Unknown option "constructor"'],
  [() => evaluate("1", {}, { notation: "prefix" }), '"postfix" or "infix", not "prefix"'],
  [() => evaluate("1", {}, { float: 1 }), "true or false"],
  [() => evaluate("1", {}, { maxSteps: Number.NaN }), "a number from 16"],
  [() => compile("1", { float: true }), "must be false"],
  [() => compile("x").float(5), "variables must be"],
  [() => toInfix("1", INFIX), 'must be "postfix"'],
])("%s is a bad call", (call, says) => {
  expect(faultOf(call)).toMatchObject({ code: "invalid-argument", message: expect.stringContaining(says) });
});

test.each([
  ["evaluate", (options) => evaluate("1", {}, options)],
  ["evaluateStack", (options) => evaluateStack("1", {}, options)],
  ["trace", (options) => trace("1", {}, options)],
  ["compile", (options) => compile("1", options)],
  ["toInfix", (options) => toInfix("1", options)],
  ["toPostfix", (options) => toPostfix("1", options)],
  ["formula", (options) => formula("1", options)],
  ["enter", (options) => new PocketCalculator().enter("1", {}, options)],
  ["Calculator", (options) => new Calculator(options)],
])("%s checks its options", (_, call) => {
  for (const options of [null, [], 0, "infix", () => {}, { maxSteps: null }, { nope: undefined }]) {
    expect(faultOf(() => call(options)).code).toBe("invalid-argument");
  }
  expect(() => call({ maxstep: 20 })).toThrow(
    'Unknown option "maxstep". The options are notation, decimalComma, float, maxLength, maxDigits, maxSteps',
  );
  expect(faultOf(() => call({ notation: undefined, float: undefined, maxSteps: undefined }))).toBeUndefined();
});

test.each(["notation", "decimalComma", "float", "maxLength", "maxDigits", "maxSteps"])(
  "a variable may be named %s",
  (name) => {
    const [text, variables] = [`${name} 2 *`, { [name]: 100 }];
    expect(`${evaluate(text, variables)}`).toBe("200");
    expect(`${evaluateStack(text, variables)}`).toBe("200");
    expect(`${[...trace(text, variables)].at(-1).stack}`).toBe("200");
    expect(`${evaluate("width", { ...variables, width: 3 })}`).toBe("3");
  },
);

test("variables named like options may hold any kind of number", () => {
  const variables = { notation: "2", float: 3, decimalComma: 4n, steps: 20 };
  expect(`${evaluate("notation float * decimalComma * steps +", variables)}`).toBe("44");
  expect(`${evaluate("maxSteps", { maxSteps: 20 }, {})}`).toBe("20");
  expect(`${evaluate("1", variables)}`).toBe("1");
  expect(`${evaluate("x", { x: 1, float: true })}`).toBe("1");
});

describe("the default limits", () => {
  const doubled = (body) => `: a ${body} ; ${": a a a ; ".repeat(40)} a`;

  test.each([
    ["50,000 prices", `0${" 19.99 +".repeat(50_000)}`, {}, "999500"],
    [
      "a million tokens, half of them on the stack at once",
      `${"1 ".repeat(500_000)}${"max ".repeat(499_999)}`,
      {},
      "1",
    ],
    ["100,000 parentheses", `${"1-(".repeat(100_000)}1${")".repeat(100_000)}`, INFIX, "1"],
    ["100,000 nested definitions", `: a 7 ; ${": a a ; ".repeat(100_000)} a`, {}, "7"],
  ])("must be raised for %s", (_, text, options, value) => {
    expect(faultOf(() => evaluate(text, {}, options)).code).toBe("limit-exceeded");
    expect(`${evaluate(text, {}, { ...options, maxLength: 2e7, maxSteps: 1e7 })}`).toBe(value);
  });

  test.each([
    ["10,000 prices", `0${" 19.99 +".repeat(10_000)}`, {}, "199900"],
    ["10,000 parentheses", `${"1-(".repeat(10_000)}1${")".repeat(10_000)}`, INFIX, "1"],
    ["a tower of powers", "5 4 3 2 ^ ^ ^ 100000 mod", {}, "90625"],
    ["a large factorial", "20000 fact 19999 fact 20000 * -", {}, "0"],
  ])("admit %s", (_, text, options, value) => expect(`${evaluate(text, {}, options)}`).toBe(value));

  test.each([
    ["a huge power", "2 10 9 ^ ^", "maxDigits"],
    ["a huge negative power", "9 9 9 ^ neg ^", "maxDigits"],
    ["a huge exponent", `1e${"9".repeat(400)}`, "maxDigits"],
    ["repeated squaring", `9${" dup *".repeat(40)}`, "maxDigits"],
    ["doubling definitions", `1 ${doubled("1 +")}`, "maxSteps"],
    ["doubling empty definitions", doubled(""), "maxSteps"],
    ["one slow reduction", "3 500000 ^ 7 300000 ^ /", "maxSteps"],
    ["many products of big numbers", `9 249000 ^${" dup dup * drop".repeat(1000)}`, "maxSteps"],
    ["many copies of a big number to print", `9 499000 ^${" dup".repeat(1000)}`, "maxSteps"],
    ["a long text", " ".repeat(100_001), "maxLength"],
  ])("refuse %s", (_, text, limit) => {
    const message = expect.stringContaining(limit);
    expect(faultOf(() => evaluateStack(text))).toMatchObject({ code: "limit-exceeded", message });
  });

  test("refuse infix that doubles in length", () => {
    expect(() => toInfix(`x${" dup +".repeat(60)}`)).toThrow("maxLength");
  });
});

test.each([
  ["maxLength", 21, `1${" 1 +".repeat(5)}`],
  ["maxDigits", 21, "10 20 ^"],
  ["maxSteps", 44, `1${" 1 +".repeat(20)}`],
])("%s can be set", (limit, enough, text) => {
  expect(faultOf(() => evaluate(text, {}, { [limit]: enough }))).toBeUndefined();
  expect(() => evaluate(text, {}, { [limit]: enough - 1 })).toThrow(
    expect.objectContaining({ code: "limit-exceeded", option: limit, limit: enough - 1 }),
  );
});

test("an error's message is its place, its reason and its hint, each of which is a field", () => {
  expect(faultOf(() => evaluate("2 10 9 ^ ^"))).toMatchObject({
    message:
      '"^" at offset 9: A number would be longer than the limit of 500,000 digits. To allow more, raise the maxDigits option.',
    reason: "A number would be longer than the limit of 500,000 digits.",
    hint: "To allow more, raise the maxDigits option.",
    option: "maxDigits",
    limit: 500_000,
  });
  expect(new RpnError("empty", "Nothing.", 3, "x")).toMatchObject({
    message: '"x" at offset 3: Nothing.',
    reason: "Nothing.",
    hint: undefined,
    option: undefined,
    limit: undefined,
  });
});

test.each([
  ["2 sqrt", {}, "float"],
  ["1 + 2", {}, "notation"],
  ["1 2 +", INFIX, "notation"],
  ["3,5", {}, "decimalComma"],
  ["3,5", INFIX, "decimalComma"],
])("the hint for %j with %j is about the %s option, which its reason leaves out", (text, options, option) => {
  const fault = faultOf(() => evaluate(text, {}, options));
  expect(fault).toMatchObject({ option, hint: expect.stringContaining(`${option} option`) });
  expect(fault.reason).not.toMatch(/option|offset/);
});

test("any text gives a value, or a coded error that points into it", () => {
  const pieces = `0 1 -2 3.5 1/3 1e9 x $x + - * / ^ < = ( ) , : ; if max sqrt mod dup roll pick depth
    % ? ?? && || ! not and avg avg:3 log fact pi`.split(/\s+/);
  const soup = fc.tuple(fc.array(fc.constantFrom(...pieces)), fc.constantFrom("", " "));
  const texts = fc.oneof(
    fc.string({ unit: "binary" }),
    soup.map(([parts, glue]) => parts.join(glue)),
  );
  const uses = [
    evaluate,
    evaluateStack,
    toInfix,
    toPostfix,
    (text) => [...trace(text)],
    (text) => compile(text).float(),
    (text) => formula(text)(),
  ];
  const staysInside = (text) =>
    uses.every((use) => {
      const fault = faultOf(() => use(text));
      return !fault || (/^[a-z-]+$/.test(fault.code) && text.startsWith(fault.token, fault.offset));
    });
  fc.assert(fc.property(texts, staysInside), { numRuns: 2000 });
});

test("commas between digits separate arguments when the call writes them all so", () => {
  expect(`${evaluate("max(x,2,50) + min(0,0.5) + max(7, min(8,9))", { x: 3 }, { notation: "infix" })}`).toBe(
    "58",
  );
});

test.each([
  [() => evaluate("1.000 2 *", {}, { decimalComma: true }), "Write 1000, or 1,000."],
  [() => evaluate("x", { x: "-12.500" }, { decimalComma: true }), "Write -12500, or -12,500."],
  [() => formula("2 * 1.234,5", { decimalComma: true }), "Write 1234, or 1,234."],
])("with decimal commas, %s could have a point of thousands", (call, hint) => {
  expect(faultOf(call)).toMatchObject({ code: "bad-syntax", hint });
});

test("with decimal commas, any other point is a decimal one", () => {
  const values = evaluateStack("0.125 1.5 1,125 1234.567 x", { x: 1.125 }, { decimalComma: true });
  expect(values.join(" ")).toBe("0.125 1.5 1.125 1234.567 1.125");
});

test.each(["cot", "sinc", "coth", "xor", "rand", "sqr", "sumsq", "maxa", "log1", "roundto"])(
  "%s is not taken for a slip for a word of another meaning",
  (name) => {
    for (const call of [
      () => evaluate(`1 ${name}`),
      () => formula(`${name}(1)`),
      () => formula(`=${name}(1)`),
    ])
      expect(faultOf(call).message).not.toContain("Did you mean");
  },
);

test.each([
  ["sqtr", "sqrt"],
  ["swapp", "swap"],
  ["flor", "floor"],
])("%s is a slip for %s", (name, word) => {
  expect(faultOf(() => evaluate(`1 ${name}`)).hint).toBe(`Did you mean "${word}"?`);
});
