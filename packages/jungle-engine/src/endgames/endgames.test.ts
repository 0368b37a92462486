import { Game } from "@jungle/rules";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyFen, anyRules, fenOf, SQUARES } from "../../../jungle-rules/test/games.js";
import { Engine, probeEndgame, search } from "../../test/bundled.js";
import { solveExhaustively } from "../../test/exhaustive.js";

const within = (horizon, value) => (value.plies <= horizon ? value : undefined);

// The longest endings of their pieces, by an independent retrograde analysis.
test.each([
  ["6d/7/7/7/7/7/7/7/C6 w", { result: "loss", plies: 34 }],
  ["7/7/3d3/7/7/7/7/7/1L5 w", { result: "win", plies: 23 }],
  ["6t/7/7/6C/7/7/7/7/E6 w", { result: "win", plies: 67 }],
  ["7/7/6r/7/7/7/4R2/7/7 w", { result: "draw" }],
])("%s is %j", (fen, value) => expect(probeEndgame(new Game({ fen }))).toStrictEqual(value));

test("four pieces have no table, and a finished game is 0 plies from its end", () => {
  const stuck = fenOf("Ca1 da2 wb1");
  const games = [
    { fen: fenOf("Ca1 Da2 cg9 dg8") },
    { fen: fenOf("Cd9 ea1", "b") },
    { fen: stuck },
    { fen: stuck, rules: "leiden" },
  ];
  const over = { result: "loss", plies: 0 };
  expect(games.map((options) => probeEndgame(new Game(options)))).toEqual([
    undefined,
    over,
    over,
    { result: "draw" },
  ]);
});

test("tables of two pieces agree with an exhaustive search, under any rules", () => {
  fc.assert(
    fc.property(anyFen(2), anyRules, (fen, rules) => {
      const game = new Game({ fen, rules });
      expect(within(36, probeEndgame(game))).toEqual(solveExhaustively(game, 36));
    }),
    { numRuns: 25 },
  );
});

test.each([
  ["RTe", "standard"],
  ["Lrt", "ownRatBlocksJump=false tigerJumpsSideways=false"],
  ["Drw", "leiden ownTrapsWeaken"],
])("the table of %s agrees with an exhaustive search, under %s", (letters, rules) => {
  const engine = new Engine();
  const land = SQUARES.filter((square) => !/d[19]|[bcef][456]/.test(square));
  fc.assert(
    fc.property(
      fc.shuffledSubarray(land, { minLength: 3, maxLength: 3 }),
      fc.constantFrom("w", "b"),
      (squares, turn) => {
        const game = new Game({
          fen: fenOf(squares.map((square, index) => letters[index] + square).join(" "), turn),
          rules,
        });
        expect(within(11, engine.probeEndgame(game))).toEqual(solveExhaustively(game, 11));
      },
    ),
    { numRuns: 30 },
  );
});

test("the search plays a long ending out in the table's number of plies", () => {
  const game = new Game({ fen: "6t/7/7/6C/7/7/7/7/E6 w" });
  const { forced, line } = search(game, { depth: 1 });
  for (const move of line) game.play(move);
  expect([forced, line.length, game.outcome.winner]).toEqual([{ result: "win", plies: 67 }, 67, "player1"]);
});

test("a table's win that the capture clock cuts short is not claimed", () => {
  // The lion needs 23 plies, and its win is by the den.
  const forcedAt = (clock) =>
    search(new Game({ fen: `7/7/3d3/7/7/7/7/7/1L5 w ${clock}` }), { depth: 12 }).forced;
  expect([forcedAt(177), forcedAt(190)]).toEqual([{ result: "win", plies: 23 }, undefined]);
});

test("a table too large for one search is finished over several", () => {
  const [engine, game] = [new Engine(), new Game({ fen: "6t/7/7/6C/7/7/7/7/E6 w" })];
  const distances = Array.from(
    { length: 12 },
    () => engine.search(game, { nodes: 200_000, depth: 2 }).forced?.plies,
  );
  expect([distances[0], distances.at(-1)]).toEqual([undefined, 67]);
});
