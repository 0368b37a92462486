import { Game, presets } from "@jungle/rules";
import { expect, onTestFinished, test, vi } from "vitest";
import { errorOf, fenOf, played } from "../../../jungle-rules/test/games.js";
import { expectedPoints, reviewGame, search } from "../../test/bundled.js";
import { moveReviewOf } from "./move-review.js";
import { reviewSteps } from "./review-steps.js";

const OPENING = "g3g4 a7a6 g4g5 a6a5 a1a2 g9g8";

test("a review marks the move that threw the game away, and gives the better one", () => {
  // The lion must take the cat on its trap, and walks off instead.
  const game = played("d3d2 c2b2 d2d1", { fen: fenOf("Lc2 Ta3 Ea4 cd3 rg9", "b") });
  const reviews = [...reviewGame(game, { depth: 6 })];
  expect(reviews.map(({ ply, played }) => `${ply} ${played.move}`)).toEqual(["1 d3d2", "2 c2b2", "3 d2d1"]);
  const { fault, best, played: blunder } = reviews[1];
  expect([fault, `${best.move}`, blunder.forced.plies]).toEqual(["blunder", "c2d2", 2]);
  expect([reviews[2].fault, reviews[2].cost]).toEqual([undefined, 0]);
});

test("a move into a forced loss is a blunder, however little there was to lose", () => {
  const game = played("c2b2", { fen: fenOf("Cc2 Ra1 cd2 lg9 ta9 eg7 pe7 wc7") });
  const [{ cost, fault, best }] = reviewGame(game, { depth: 4 });
  expect([cost < 0.1, best.forced, fault]).toEqual([true, undefined, "blunder"]);
});

test("a piece given away is a mistake, however little the score minds, and is named", () => {
  const game = played("a3b3 g7f7 a1a2 e7e8 a2a3 f7e7 a3a4 e7d7 a4d4 d7d6 d4d5 d6d5");
  const reviews = [...reviewGame(game, { nodes: 20_000 })];
  const faults = reviews.filter(({ fault, loses }) => fault || loses);
  expect(faults.map(({ ply, fault, loses, cost }) => [ply, fault, loses, cost < 0.2])).toEqual([
    [11, "mistake", "tiger", true],
  ]);
});

test.each([
  ["that costs points", { score: -60 }, "tiger", "mistake"],
  ["that is as good as the best move", { score: -5 }, undefined, undefined],
  ["that wins by force", { score: 29_991, forced: { result: "win", plies: 9 } }, undefined, undefined],
])("a sacrifice %s", (_, verdict, loses, fault) => {
  const lineOf = (moves) => played(moves, { fen: fenOf("Td4 Ra1 ed6 rg9") }).history;
  const [line, better] = [lineOf("d4d5 d6d5"), lineOf("d4d3 d6d5")];
  const best = { move: better[0], line: better, score: 0 };
  const review = moveReviewOf(1, { move: line[0], line, ...verdict }, best, presets.standard);
  expect(review).toMatchObject({ loses, fault });
});

test("a faster way to lose a lost game is no fault", () => {
  // The cat can be taken, but nothing then stops the lion.
  const game = played("c2b2", { fen: fenOf("Cc2 Ra1 cd2 le2 ta9 eg7") });
  const [{ fault, best, played: move }] = reviewGame(game, { depth: 8 });
  expect([move.forced.plies, best.forced.result, best.forced.plies > 2, fault]).toEqual([
    2,
    "loss",
    true,
    undefined,
  ]);
});

test.each([
  [{ fromPly: 3, toPly: 4 }, ["3 g4g5", "4 a6a5"]],
  [{ fromPly: 6 }, ["6 g9g8"]],
  [{ toPly: 1 }, ["1 g3g4"]],
  [{ fromPly: 5, toPly: 99 }, ["5 a1a2", "6 g9g8"]],
])("the range %j", (range, expected) => {
  const reviews = [...reviewGame(played(OPENING), { ...range, depth: 1 })];
  expect(reviews.map(({ ply, played }) => `${ply} ${played.move}`)).toEqual(expected);
});

test("a total time is shared out over the range, and never exceeded", () => {
  const steps = reviewSteps(played(OPENING), { totalTimeMs: 800, fromPly: 2 });
  const shares = [];
  const total = () => shares.reduce((sum, share) => sum + share, 0);
  // As if each search took all that it may.
  const clock = vi.spyOn(performance, "now").mockImplementation(total);
  onTestFinished(() => clock.mockRestore());
  for (let step = steps.next(); !step.done; ) {
    const { game, options } = step.value;
    if (game) shares.push(options.timeMs);
    step = steps.next(game && search(game, { ...options, depth: 1 }));
  }
  expect([shares[0], total() > 600, total() < 800.01]).toEqual([100, true, true]);
});

test("a total time that is far too short still reviews every move", () => {
  expect([...reviewGame(played(OPENING), { totalTimeMs: 0.01 })]).toHaveLength(6);
});

test.each([
  [{ fromPly: 7 }, "the game ends at ply 6"],
  [{ fromPly: 3, toPly: 2 }, "end at ply 2"],
  [{ fromPly: 0 }, "fromPly"],
  [{ toPly: 1.5 }, "toPly"],
  [{ totalTimeMs: 0 }, "totalTimeMs"],
])("%j is refused at once", (options, cause) => {
  expect(errorOf(() => reviewGame(played(OPENING), options))).toMatchObject({
    code: "invalid-argument",
    message: expect.stringContaining(cause),
  });
});

test("expected points", () => {
  const points = [0, 200, -200, 29_995, -29_995].map((score) => expectedPoints(score).toFixed(3));
  expect(points).toEqual(["0.500", "0.731", "0.269", "1.000", "0.000"]);
  expect(errorOf(() => expectedPoints(search(new Game(), { depth: 1 }))).code).toBe("invalid-argument");
});
