import { expect, test } from "vitest";
import { evaluate, parseVariables } from "./index.js";

test.each([
  ["x=3", "x", "3"],
  [" x = 1 / 2 ", "x", "0.5"],
  ["x = -1 /3", "x", "-1/3"],
  ["$depth = 1e-3", "depth", "0.001"],
  ["target.armour = 2", "target.armour", "2"],
  ["e\u0301lan = 2", "élan", "2"],
  ["__proto__ = 2", "__proto__", "2"],
  ["x = 0,5", "x", "0.5", { decimalComma: true }],
])("%j gives %s the value %s", (text, name, value, options) => {
  const variables = parseVariables([text], options);
  expect([Object.keys(variables), `${evaluate(`$${name}`, variables)}`]).toEqual([[name], value]);
});

test.each([
  ["2 = 3", "bad-syntax"],
  ["my level = 3", "bad-syntax"],
  ["x", "bad-syntax"],
  ["x =", "bad-syntax"],
  ["= 3", "bad-syntax"],
  ["x = y = 3", "bad-syntax"],
  ["$given = 2", "bad-syntax"],
  ["x = abc", "invalid-argument"],
  ["x = 1 000", "invalid-argument"],
  ["x = 1,5", "invalid-argument"],
  ["x = 1 / 0", "division-by-zero"],
  ["x = 1e999999999", "limit-exceeded"],
])("%j is refused by name, as %s", (text, code) => {
  expect(() => parseVariables(["given = 1", text])).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(`"${text}": `) }),
  );
});

test("a limit is told in fields", () => {
  expect(() => parseVariables(["x = 1e30"], { maxDigits: 20 })).toThrow(
    expect.objectContaining({ option: "maxDigits", limit: 20 }),
  );
});
