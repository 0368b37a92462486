import { expect, test } from "vitest";
import { errorOf } from "../test/games.js";
import { formatMoveNumber, Game } from "./index.js";

test.each([
  ["w 0 1", "1. 1... 2."],
  ["b 0 1", "1... 2. 2..."],
  ["b 4 99", "99... 100. 100..."],
])("from %s, the first plies are numbered %s, played or not", (fields, numbers) => {
  const game = new Game({ fen: `6e/7/7/7/7/7/7/7/R6 ${fields}` });
  expect([1, 2, 3].map((ply) => formatMoveNumber(game, ply)).join(" ")).toBe(numbers);
});

test.each([0, 1.5, "1"])("there is no ply %j", (ply) => {
  expect(errorOf(() => formatMoveNumber(new Game(), ply)).code).toBe("invalid-argument");
});
