import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluateStack } from "./index.js";
import { shortcut } from "./shortcut.js";

test("takes plain integer arithmetic, and nothing beyond", () => {
  expect(["1 2 3 * + 4 *", " -5  47 +\n"].map(shortcut)).toEqual([28, 42]);
  for (const text of [
    "",
    "1 2",
    "1 +",
    "4 2 /",
    "1 2+",
    "x1",
    "1 2 ,",
    "1 2 -3",
    "1 2 +3",
    "1 2 --",
    "1-2",
    "1 -",
    "9007199254740991 1 + 1 -",
  ]) {
    expect(shortcut(text)).toBeUndefined();
  }
});

test("whatever it gives, the full evaluator gives too", () => {
  const token = fc.constantFrom(
    "0",
    "7",
    "-3",
    "94906267",
    "9007199254740991",
    "+",
    "-",
    "*",
    "+5",
    "--",
    "\n",
  );
  let taken = 0;
  const agrees = (tokens) => {
    const value = shortcut(tokens.join(" "));
    if (value === undefined) return;
    taken++;
    expect(evaluateStack(tokens.join(" ")).join()).toBe(`${value}`);
  };
  fc.assert(fc.property(fc.array(token, { maxLength: 5 }), agrees), { numRuns: 3000 });
  expect(taken).toBeGreaterThan(100);
});
