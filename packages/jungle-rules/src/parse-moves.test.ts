import { expect, test } from "vitest";
import { errorOf } from "../test/games.js";
import { parseMoves } from "./index.js";

test.each([
  ["rat g4", ["rat g4"]],
  ["g3, g4", ["g3, g4"]],
  ["12... l’éléphant en a4!", ["l’éléphant en a4"]],
  ["Rg4, Ra6; 鼠g5", ["Rg4", "Ra6", "鼠g5"]],
  ["1.g3g4 {Off, to the lake.} a7a6?! $14 2. g4g5 *\n", ["g3g4", "a7a6", "g4g5"]],
  ["a1a9 a1a9", ["a1a9", "a1a9"]],
  [" {Nothing yet.} ", []],
])("%j holds the moves %j", (line, moves) => {
  expect(parseMoves(line)).toEqual(moves);
});

test.each([
  ["hsitory", "unreadable-move", '"hsitory" is not a move'],
  ["g3g4 oops", "unreadable-move", '"g3g4 oops" is not a move'],
  ["1. g3h3", "unreadable-move", 'no square "h3"'],
  [7, "invalid-argument", "must be text"],
])("%j is refused whole", (line, code, cause) => {
  expect(errorOf(() => parseMoves(line))).toMatchObject({ code, message: expect.stringContaining(cause) });
});

test("a line has at most ten million characters", () => {
  expect(errorOf(() => parseMoves(" ".repeat(10_000_001))).code).toBe("limit-exceeded");
});
