import { expect, test } from "vitest";
import { evaluate, refuseHiddenVariables } from "./index.js";

const BOX = { width: 2, height: 3, depth: 4 };

test("refuses a word that hides a variable, and says what to write", () => {
  expect(() => refuseHiddenVariables("width height * depth *", BOX)).toThrow(
    expect.objectContaining({
      code: "invalid-argument",
      offset: 15,
      token: "depth",
      hint: expect.stringContaining("write $depth"),
    }),
  );
});

test("evaluate alone takes the word", () => {
  expect(`${evaluate("width height * depth *", BOX)}`).toBe("6");
});

test.each([
  ["the variable has its $", "width $depth *", BOX],
  ["the text has both forms", "$depth depth *", BOX],
  ["the word is in another letter case", "width DEPTH *", BOX],
  ["the word is only part of a name", "depths", BOX],
  ["no variable has the name", "1 depth *", { width: 2 }],
  ["the key could name no variable", "1 2 2dup +", { "+": 1, "2dup": 1 }],
  ["the text is infix", "width * depth", BOX, { notation: "infix" }],
])("passes when %s", (_, text, variables, options) => {
  expect(() => refuseHiddenVariables(text, variables, options)).not.toThrow();
});

test("finds a word in the variable's own letter case", () => {
  expect(() => refuseHiddenVariables("1\tMax", { Max: 1 })).toThrow(expect.objectContaining({ offset: 2 }));
});
