import { expect, test } from "vitest";
import { refusal } from "../../test/fighters.js";
import { formatChance } from "../index.js";

test.each([
  [0.36760369708, undefined, "36.76%"],
  [0.5, 0, "50%"],
  [0, 2, "0%"],
  [1, 2, "100%"],
  [1e-60, 2, "<0.01%"],
  [0.00005001, 2, "0.01%"],
  [0.99996, 2, ">99.99%"],
  [1 - 2 ** -53, 12, ">99.999999999999%"],
  [0.004, 0, "<1%"],
  [0.996, 0, ">99%"],
])("%d with %s decimals is %s", (chance, decimals, text) => {
  expect(formatChance(chance, { decimals })).toBe(text);
});

test.each([-0.1, 37, Number.NaN, "0.5"])("refuses %s", (chance) => {
  expect(() => formatChance(chance)).toThrow(refusal("invalid-argument"));
});
