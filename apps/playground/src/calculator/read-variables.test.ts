import { expect, test } from "vitest";
import { readVariables } from "./read-variables.js";

test.each([
  [" x=1, $depth = 1/3;", "x 1, depth 1/3"],
  ["x = 1 / 2, y = -3", "x 0.5, y -3"],
  ["target.armour = 1e-3; v[1] = .5", "target.armour 0.001, v[1] 0.5"],
  ["", ""],
])("%j gives %j", (text, variables) => {
  const read = Object.entries(readVariables(text)).map(([name, value]) => `${name} ${value}`);
  expect(read.join(", ")).toBe(variables);
});

test.each([
  ["2 = 3", "A name is made of"],
  ["a+b = 3", "A name is made of"],
  ["x", "NAME=NUMBER"],
  ["x = 1,5", '"5": A variable is written'],
  ["x = 1 y = 2", "NAME=NUMBER"],
  ["unused = many", "number"],
  ["x = 1 / 0", "Division by zero"],
  ["x = 1e999999999", "2,000 digits"],
  ["x = 1, x = 2", "x is given twice"],
])("%j is refused: %s", (text, cause) => {
  expect(() => readVariables(text)).toThrow(cause);
});
