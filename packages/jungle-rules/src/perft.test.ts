import fc from "fast-check";
import { expect, test } from "vitest";
import { anyFen, anyGame, anyRules, errorOf, fenOf, swapCase } from "../test/games.js";
import { Game, perft, perftByMove } from "./index.js";
import { moveName, parseFen } from "./position.js";

// Counts on which public engines agree: jungine, KataGomo and espadared/jungle-chess, and the Leiden engine.
test.each([
  [undefined, "standard", [1, 24, 576, 12240, 260099, 5111620]],
  [undefined, "leiden", [1, 24, 576, 12240, 260100, 5111725]],
  ["7/6d/e6/R6/7/7/7/1C5/7 w", "standard", [1, 7, 35, 234, 1229, 8094]],
  ["7/6d/e6/R6/7/7/7/1C5/7 w", "leiden", [1, 7, 39, 247, 1354, 8481]],
  [fenOf("Cd9 ea1", "b"), "standard", [1, 0, 0]],
])("from %s under %s rules", (fen, rules, counts) => {
  expect(counts.map((_, depth) => perft(new Game({ fen, rules }), depth))).toEqual(counts);
});

test("the draw rules are ignored", () => {
  const game = new Game({ fen: new Game().fen().replace("0 1", "200 101") });
  expect([game.outcome.reason, perft(game, 2)]).toEqual(["capture-clock", 576]);
});

test("the count divides among the first moves", () => {
  // The cat enters the den, or steps aside and leaves the cornered elephant its two moves.
  const counts = [...perftByMove(new Game({ fen: fenOf("Cd8 ea1") }), 2)];
  expect(counts).toEqual([
    ["d8c8", 2],
    ["d8d7", 2],
    ["d8d9", 0],
    ["d8e8", 2],
  ]);
});

test("turning the board round while swapping the sides changes no count", () => {
  fc.assert(
    fc.property(anyFen(), anyRules, (fen, rules) => {
      const [ranks, turn] = fen.split(" ");
      const turned = `${[...ranks].reverse().map(swapCase).join("")} ${turn === "w" ? "b" : "w"}`;
      expect(perft(new Game({ fen: turned, rules }), 4)).toBe(perft(new Game({ fen, rules }), 4));
    }),
  );
});

test("the incremental hash is that of the position set up afresh, and tells positions apart", () => {
  const fens = new Map();
  fc.assert(
    fc.property(anyGame, (game) => {
      const hashOf = ({ hashLow, hashHigh }) => `${hashLow} ${hashHigh}`;
      const { position } = parseFen(game.fen(), game.rules);
      const [before, fen] = [hashOf(position), game.fen().replace(/ \d+ \d+$/, "")];
      expect(fens.get(before) ?? fen).toBe(fen);
      fens.set(before, fen);
      for (const move of game.outcome ? [] : position.moves()) {
        position.make(move);
        game.play(moveName(move));
        expect(hashOf(position)).toBe(hashOf(parseFen(game.fen()).position));
        game.undo();
        position.unmake(move);
      }
      expect(hashOf(position)).toBe(before);
    }),
  );
});

test.each([-1, 1.5, 21, Number.NaN, "3"])("depth %s is refused", (depth) => {
  expect(errorOf(() => perft(new Game(), depth)).code).toBe("invalid-argument");
});
