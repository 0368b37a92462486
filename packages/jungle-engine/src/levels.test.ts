import { Game } from "@jungle/rules";
import { expect, test } from "vitest";
import { fenOf } from "../../jungle-rules/test/games.js";
import { Engine } from "../test/bundled.js";
import { settingsOf, taskOf } from "./options.js";
import { Thinker } from "./thinker.js";

const LIMITS = { nodes: 20_000 };
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

const engineAt = (level, seed) => new Engine({ level, seed, hashMb: 1 });
/** The move of each seed. */
const movesAt = (level, fen) =>
  SEEDS.map((seed) => engineAt(level, seed).search(new Game({ fen }), LIMITS).move);
const shareOf = (moves, holds) => moves.filter(holds).length / moves.length;

test("a weak level repeats with a seed, and varies its opening with it", () => {
  const openings = movesAt(3, undefined).map(String);
  expect(movesAt(3, undefined).map(String)).toEqual(openings);
  expect(new Set(openings).size).toBeGreaterThan(3);
});

test.each([1, 2, 3, 4, 5])("level %i takes a wolf that nothing guards", (level) => {
  const fen = fenOf("Ta1 Lg1 Db2 Cf2 Ea3 Wc3 Pd4 Rg3 la9 tg9 cf8 db8 ra7 pc7 wd5 eg7");
  expect(shareOf(movesAt(level, fen), ({ captured }) => captured === "wolf")).toBe(1);
});

test("level 1 sometimes overlooks a threat, and level 4 never does", () => {
  // The elephant attacks the leopard, which can only retreat.
  const fen = fenOf("Pa6 Lg1 Cf2 Wc3 Rg3 ea7 lg9 cf8 db8");
  const saved = (level) => shareOf(movesAt(level, fen), ({ animal }) => animal === "leopard");
  expect(saved(1)).toBeGreaterThan(0.2);
  expect(saved(1)).toBeLessThan(0.8);
  expect(saved(4)).toBe(1);
});

test.each([
  ["enters the den", "Cd8 La1 Ta3 eg7 rg6", "d8d9"],
  ["takes an enemy on its trap", "Cc2 La7 Tg3 rd2 eg9", "c2d2"],
])("even level 1 always %s", (_, pieces, move) => {
  expect(new Set(movesAt(1, fenOf(pieces)).map(String))).toEqual(new Set([move]));
});

test.each([1, 3, 5])("level %i makes for the den of a player who only shuffles", (level) => {
  const [engine, game] = [engineAt(level, 1), new Game({ rules: { repetitionIsDraw: false } })];
  while (!game.outcome && game.history.length < 100) {
    const idle = game.moves().filter(({ captured }) => !captured);
    const shuffle = idle.find((move) => ["a1a2", "a2a1"].includes(`${move}`)) ?? idle[0];
    game.play(game.turn === "player1" ? shuffle : engine.search(game, LIMITS).move);
  }
  expect(game.outcome).toEqual({ winner: "player2", reason: "den" });
});

test("a weak level learns nothing from a search at full strength on the same table", () => {
  const task = taskOf(new Game(), { depth: 8, lines: 32 });
  const [fresh, used] = [0, 1].map(
    () => new Thinker(settingsOf({ level: 3, seed: 1 }), new ArrayBuffer(2 ** 20)),
  );
  used.think({ ...task, lines: 1, level: 8 });
  const scoresOf = (thinker) => thinker.think(task).lines.map(({ moves, score }) => [moves[0], score]);
  expect(scoresOf(used)).toEqual(scoresOf(fresh));
});
