import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGame, errorOf, fenOf, played } from "../test/games.js";
import { Game } from "./index.js";

const START = "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w 0 1";

test("the counters follow the game", () => {
  const counters = (moves) => played(moves).fen().replace(/\S+ /, "");
  const lines = ["g3g4", "g3g4 a7a6", "g3g4 a7a6 g4g5 a6a5 g5g6 a5a4 g6g7"];
  expect([new Game().fen(), ...lines.map(counters)]).toEqual([START, "b 1 1", "w 2 2", "b 0 4"]);
});

test("other programs' habits are read", () => {
  expect(new Game({ fen: "\uFEFF l5t/1d3c1/r1j1w1e/7/7/7/E1W1J1R/1C3D1/T5L\t r 0 0\r\n" }).fen()).toBe(START);
});

test.each([
  ["b - - 7 12", "b 7 12"],
  ["b - -", "b 0 1"],
  ["", "w 0 1"],
])("a FEN that ends in %j means %j", (given, meant) => {
  expect(new Game({ fen: START.replace("w 0 1", given) }).fen()).toBe(START.replace("w 0 1", meant));
});

test("any position reads back", () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const copy = new Game({ fen: game.fen(), rules: game.rules });
      expect([copy.fen(), copy.turn, `${copy.board.grid}`]).toEqual([
        game.fen(),
        game.turn,
        `${game.board.grid}`,
      ]);
    }),
  );
});

test("a finished position loads with its winner, whoever is to move", () => {
  const outcomes = ["Cd9 ea1", "ea1"].flatMap((pieces) =>
    ["w", "b"].map((turn) => new Game({ fen: fenOf(pieces, turn) }).outcome.winner),
  );
  expect(outcomes).toEqual(["player1", "player1", "player2", "player2"]);
});

test.each([
  ["", "bad-fen", "empty"],
  ["l5t/7 w", "wrong-size", "9 ranks between slashes, not 2"],
  [START.replace("l5t", "l6t"), "wrong-size", 'Rank 9 of the FEN, "l6t", has 8 squares'],
  [START.replace("T5L", "T23L"), "wrong-size", "25 squares"],
  [START.replace("1C3", "1K3"), "unknown-letter", 'Rank 2 of the FEN, "1K3D1", has "K"'],
  [START.replace("l5t", "l5l"), "duplicate-animal", "lion of player 2 on g9 has a twin on a9"],
  [fenOf("Lb5 ea9"), "land-animal-in-water", "lion of player 1 on b5"],
  [fenOf("La1 ed9"), "piece-in-own-den", "elephant of player 2 on d9"],
  [fenOf("Ld9 ed1"), "both-dens-entered", "Both dens"],
  ["7/7/7/7/7/7/7/7/7 w", "empty-board", "no piece"],
  [START.replace(" w ", " w KQkq - "), "bad-fen", 'not "KQkq"'],
  [START.replace(" w ", " x "), "bad-fen", 'not "x"'],
  [START.replace("0 1", "-1 1"), "bad-fen", 'since a capture is a whole number, not "-1"'],
  [START.replace("0 1", "0 1.5"), "bad-fen", "move number"],
  [`${START} 5`, "bad-fen", '"5" follows'],
  [null, "invalid-argument", "text"],
])("%j is refused: %s", (fen, code, cause) => {
  expect(errorOf(() => new Game({ fen }))).toMatchObject({ code, message: expect.stringContaining(cause) });
});
