import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { errorOf, movesOf, played } from "../../test/games.js";
import { Game, GameTree, loadRecord, loadRecords, saveRecord } from "../index.js";

const VERSION_2 = readFileSync(new URL("../../test/fixtures/version-2.jungle", import.meta.url), "utf8");

test("a file of version 2 opens whole, and is written back the same", () => {
  const record = loadRecord(VERSION_2);
  const tree = new GameTree(record);
  expect(record.game.outcome).toEqual({ winner: "player1", reason: "timeout" });
  expect(record.comments).toEqual({ 2: "Not [%clk 0:00:01], but C:\\slow." });
  expect(tree.mainLine().map(({ clockMs }) => clockMs)).toEqual([undefined, 62_500, 3_600_000, 59_001]);
  expect(tree.mainLine()[1].children).toMatchObject([
    { marks: ["?!", "$14"] },
    { move: { to: "g6" }, commentBefore: "Better is", marks: ["!"], children: [{ comment: "Even." }, {}] },
  ]);
  expect(saveRecord(record)).toBe(VERSION_2);
});

test("version 1 has no marks or clock times: they are comments, and stay so", () => {
  const record = loadRecord('[JungleRecord "1"] 1. g3g4?! {[%clk 0:01:00]} *');
  expect(Object.keys(record)).toEqual(["game", "player1", "player2", "date", "tags", "comments"]);
  expect(record.comments).toEqual({ 1: "?! [%clk 0:01:00]" });
  expect(loadRecord(saveRecord(record))).toEqual(record);
});

test.each([
  "1. g3g4 {Bold.} (1. a3a4) {Then} 1... a7a6 *",
  "1. g3g4 a7a6 (1... g7g6 2. g4g5 (2. a3a4) {Inner} 2... a7a6) {Outer} 2. g4g5 *",
  "1. g3g4 a7a6 {Slow.} 2. {Now} g4g5 *",
  "1. g3g4 {Bold.} (1. a3a4) (1. c3d3) {All even} *",
  "1. g3g4 (1. a3a4 a7a6 (1... g7g6) {Inner}) {Outer} *",
  "1. g3g4 (1. g3g4 a7a6) {Adjourned} *",
])("each comment of %s keeps its place", (text) => {
  for (const tag of ["", '[JungleRecord "2"] '])
    expect(movesOf(saveRecord(loadRecord(tag + text)))).toBe(text);
});

test.each([
  ["1. g3g4 (1. a3a4) {Or} (1. c3d3) a7a6 *", "1. g3g4 (1. a3a4) ({Or} 1. c3d3) 1... a7a6 *"],
  ["1. g3g4 (1. a3a4) * {Even}", "1. g3g4 (1. a3a4) {Even} *"],
])("in %s, a comment after a variation stays in its line", (text, saved) => {
  expect(movesOf(saveRecord(loadRecord(text)))).toBe(saved);
});

test("a comment after the last variation stays there when the game goes on, or goes back", () => {
  const record = loadRecord("1. g3g4 (1. a3a4) {Even} *");
  expect(new GameTree(record).mainLine()[1]).toMatchObject({ comment: undefined, commentAfter: "Even" });
  record.game.play("a7a6");
  expect(movesOf(saveRecord(record))).toBe("1. g3g4 (1. a3a4) {Even} 1... a7a6 *");
  record.game.undo();
  record.game.undo();
  expect(movesOf(saveRecord(record))).toBe("(1. g3g4 {Even}) (1. a3a4) *");
});

describe("the lines that start with %", () => {
  const TEXT = `% Club notes
%{ *
[JungleRecord "2"]
[Rules "standard"]
[Result "*"]

% Opening
1. g3g4 (1. a3a4)
%\tWait
1... a7a6 *
% End
`;

  test("keep their places", () => {
    expect(saveRecord(new GameTree(loadRecord(TEXT)).toRecord())).toBe(TEXT);
  });

  test("outlast the moves that they follow", () => {
    const record = loadRecord("%a\n1. g3g4\n%b\na7a6\n%c\n*");
    record.game.undo();
    expect(saveRecord(record)).toMatch(/^%a\n\[.*\n\n1\. g3g4 \*\n%b\n%c\n$/s);
  });

  test("between two games belong to the second", () => {
    const games = loadRecords("%a\n1. g3g4 *\n%b\n{x}\n1. a3a4 *\n{y}\n%c");
    expect(Array.from(games, ({ escapedLines }) => escapedLines)).toEqual([
      [{ text: "a" }],
      [{ text: "b" }, { text: "c", ply: 1 }],
    ]);
  });
});

describe("a record whose game has moved on since it was loaded", () => {
  const TEXT = "1. g3g4 {[%clk 0:01:00]} a7a6? {Slow.} (1... g7g6) 2. g4g5 {[%clk 0:00:50]} *";
  const START = "1. g3g4 {[%clk 0:01:00]}";

  test.each([
    [0, "a6a5", `${START} 1... a7a6? {Slow.} (1... g7g6) 2. g4g5 {[%clk 0:00:50]} 2... a6a5 *`],
    [1, "", `${START} 1... a7a6? {Slow.} (1... g7g6) *`],
    [1, "a3a4", `${START} 1... a7a6? {Slow.} (1... g7g6) 2. a3a4 *`],
    [2, "", `${START} (1. g3g4 a7a6? {Slow.} (1... g7g6)) *`],
    [2, "g7g6", `${START} 1... g7g6 (1... a7a6? {Slow.}) *`],
    [3, "", "(1. g3g4 {[%clk 0:01:00]} 1... a7a6? {Slow.} (1... g7g6)) *"],
  ])("by %i undos and %j is saved with that game as its main line", (undos, move, expected) => {
    const record = loadRecord(TEXT);
    for (let left = undos; left > 0; left--) record.game.undo();
    if (move) record.game.play(move);
    const saved = saveRecord({ ...record });
    expect(movesOf(saved)).toBe(expected);
    expect(loadRecord(saved).game).toEqual(Game.fromJSON(record.game.toJSON()));
  });

  test("takes the main line's comments from `comments` alone", () => {
    const saved = saveRecord({ ...loadRecord("1. g3g4! {Old.} a7a6 {Gone.} *"), comments: { 1: "New." } });
    expect(movesOf(saved)).toBe("1. g3g4! {New.} 1... a7a6 *");
  });

  test("drops a termination that no longer holds", () => {
    const record = loadRecord('[Termination "rules infraction"] 1. g3g4 1-0');
    record.game.reopen();
    record.game.resign();
    expect(saveRecord(record)).toContain('[Termination "resignation"]');
  });

  test("refuses annotations that are another game's", () => {
    const game = played("a1a2", { fen: "6e/7/7/7/7/7/7/7/R6" });
    expect(errorOf(() => saveRecord({ ...loadRecord(TEXT), game })).message).toContain(
      "does not fit the game",
    );
  });
});
