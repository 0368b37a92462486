import { expect, test } from "vitest";
import { describeOutcome } from "./index.js";

test.each([
  ["noOne", "den"],
  ["bob", "den"],
  ["player1", "repetition"],
  ["player1", "constructor"],
])("no game ends with the winner %s and the reason %s", (winner, reason) => {
  expect(() => describeOutcome({ winner, reason })).toThrow(`winner "${winner}" and the reason "${reason}"`);
});

test("having no move is a loss or a draw", () => {
  expect(["player2", "noOne"].map((winner) => describeOutcome({ winner, reason: "no-moves" }))).toEqual([
    "Player 2 wins: player 1 cannot move.",
    "Draw: the player to move is stuck.",
  ]);
});
