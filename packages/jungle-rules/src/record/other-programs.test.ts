import { describe, expect, test } from "vitest";
import { errorOf, movesOf } from "../../test/games.js";
import { loadRecord, loadRecords, saveRecord } from "../index.js";

test.each([
  ["g3g4 a7a6*", "1. g3g4 a7a6 *"],
  ["1 g3g4 a7a6+ 2.g4g5 *", "1. g3g4 a7a6 2. g4g5 *"],
  ["1.鼠g4 象g6 *", "1. g3g4 g7g6 *"],
  ["1.g3g4 g7g6$2$18(1...a7a6)2.g4g5*", "1. g3g4 g7g6? $18 (1... a7a6) 2. g4g5 *"],
  ["1. g3g4 (1. a3a4 g7g6) (\n1. c3d3) *", "1. g3g4 (1. a3a4 g7g6) (1. c3d3) *"],
  ["1. g3g4 (1. a3a4 *) *", "1. g3g4 (1. a3a4) *"],
  ["1. g3g4 (1. a3a4 (1. c3d3)) *", "1. g3g4 (1. a3a4) (1. c3d3) *"],
  ["1. g3g4 ({Or} 1. a3a4) ({None}) {Then} *", "1. g3g4 ({Or} 1. a3a4) {None Then} *"],
  ["\uFEFF% made by a script\r\n1. g3g4\r\n%1-0 {\r\n*\r\n", "1. g3g4 * %1-0 {"],
  ["1 . g3g4 1 ... a7a6 *", "1. g3g4 a7a6 *"],
  ['; Round 2\n{C:\\}\n[Event "x"]\n1. g3g4 {a\\new\n% b} *', "{Round 2 C:\\\\} 1. g3g4 {a\\\\new % b} *"],
  ["1. g3g4 { a [%eval 0.2] [%clk 0:1:2,50] b } *", "1. g3g4 {[%clk 0:01:02.5] a [%eval 0.2] b} *"],
  ["1. g3g4!!! {[%clk soon]} *", "1. g3g4 {!!! [%clk soon]} *"],
  ['[SetUp "1"] [FEN "6t/7/7/7/7/7/7/7/T6 b - - 0 9"] 9... g9g8 *', "9... g9g8 *"],
])("%j is read", (text, moves) => expect(movesOf(saveRecord(loadRecord(text)))).toBe(moves));

test("PGN's tags are understood, where ours are missing", () => {
  const tags =
    '[White "A \\"B\\""]\n[Black "The "C" team"]\n[Date "????.??.??"]\n[Site "C:\\new\\"]\n[Variant "Leiden"]';
  expect(loadRecord(`${tags} *`)).toMatchObject({
    player1: 'A "B"',
    player2: 'The "C" team',
    date: "????.??.??",
    tags: { Site: "C:\\new\\", Variant: "Leiden" },
    game: { rules: { dogOverWolf: true } },
  });
  expect(loadRecord('[JungleRecord "1"] [White "A"] *')).toMatchObject({
    player1: undefined,
    tags: { White: "A" },
  });
});

test.each([
  ["normal", "1-0", "resignation"],
  ["Normal", "1/2-1/2", "agreement"],
  ["time forfeit", "0-1", "timeout"],
  ["time forfeit", "1/2-1/2", "timeout"],
  ["Yellow won on time", "1-0", "timeout"],
  ["abandoned", "1-0", "abandonment"],
  ["abandoned", "*", undefined],
  ["adjudication", "1/2-1/2", "adjudication"],
  ["death", "1-0", "adjudication"],
  ["emergency", "*", undefined],
  ["rules infraction", "0-1", "adjudication"],
  ["unterminated", "*", undefined],
])("the termination %j with %s is read as %s, and kept", (text, result, reason) => {
  const record = loadRecord(`[Termination "${text}"] 1. g3g4 ${result}`);
  const saved = saveRecord(record);
  expect(record.game.outcome?.reason).toBe(reason);
  expect(saved).toContain(`[Termination "${text}"]`);
  expect(loadRecord(saved).game).toEqual(record.game);
});

test.each([
  ["", 1, "it is empty"],
  ["1. g3g4\na7a6\n\n", 2, "cut short"],
  ["1. g3g4\n(1. a3a4\n*", 2, "no closing )"],
  ["1. g3g4 {Bold. a7a6 {Slow.} *", 1, "no closing } before the next {"],
  ["1. g3g4\n) *", 2, "closes no variation"],
  ["1. g3g4 (1... a7a6) *", 1, 'Move 1. "a7a6" cannot be played'],
  ["1. g3g4 $256 *", 1, "not a mark"],
  ['[SetUp "1"] 1. g3g4 *', 1, "no FEN"],
  ['[Termination "time forfeit"] 1. g3g4 *', 1, "not over"],
  ['[Termination "time forfeit"] [FEN "7/3C3/7/7/7/7/7/7/6e"] d8d9 1-0', 1, "entering the den"],
])("%j is refused at line %i", (text, line, cause) => {
  expect(errorOf(() => loadRecord(text))).toMatchObject({
    code: "bad-record",
    line,
    message: expect.stringContaining(cause),
  });
});

describe("a text of many games", () => {
  const tagged = (round) => `[Event "Cup"]\n[Round "${round}"]\n\n1. g3g4 {Round ${round}.} a7a6 1-0\n\n`;
  const bare = (round) => `1. g3g4 {Round ${round}.} a7a6 1-0\n`;

  /** Each game's comments, or where it is damaged. */
  function read(text, fromGame = 1) {
    const found = [];
    const onError = ({ gameNumber, line }) => found.push(`game ${gameNumber}, line ${line}`);
    for (const { comments } of loadRecords(text, { fromGame, onError }))
      found.push(Object.values(comments).join(" "));
    return found;
  }

  test.each([
    ["an illegal move", tagged, "a7a6", "a7a5", 9],
    ["an unclosed variation", tagged, "a7a6", "(1. a3a4", 9],
    ["no result", tagged, "1-0", "", 9],
    ["no moves", tagged, /1\. .*/, "", 7],
    ["an unclosed tag", tagged, '"Cup"]', '"Cup', 6],
    ["a tag without its bracket", tagged, "[Event", "Event", 6],
    ["a tag among the moves", tagged, "a7a6", "[%clk 0:01:00] a7a6", 9],
    ["a newer version", tagged, '[Round "2"]', '[JungleRecord "3"]', 7],
    ["its end lost among the tags", tagged, /"2".*/s, "\n", 7],
    ["an unclosed comment", tagged, "}", "", 9],
    ["no tags and an unclosed comment", bare, "}", "", 2],
    ["no tags and no result", bare, "1-0", "", 2],
  ])("goes on past a game with %s", (_, write, old, changed, line) => {
    const text = write(1) + write(2).replace(old, changed) + write(3) + write(4);
    for (const lineEnd of ["\n", "\r\n", "\r"]) {
      expect(read(text.replaceAll("\n", lineEnd))).toEqual([
        "Round 1.",
        `game 2, line ${line}`,
        "Round 3.",
        "Round 4.",
      ]);
    }
    expect(read(text, 4)).toEqual(["Round 4."]);
  });

  test.each([
    "It ended 1-0\n1. a3a4 was its start",
    'From\n[Event "Old"]\n\n1. a3a4 *',
    "See\n1. a3a4, or { sic",
  ])("has a comment run to its brace: %j", (comment) => {
    const text = `1. g3g4 {${comment}} a7a6 *\n`;
    const joined = comment.replace(/\n+/g, " ");
    expect(loadRecord(text).comments).toEqual({ 1: joined });
    expect(read(tagged(1) + text + bare(3))).toEqual(["Round 1.", joined, "Round 3."]);
  });

  test.each(['[Event "Cup"]\n\n', ""])(
    "goes on past a comment that nothing closes, with the tags %j",
    (tags) => {
      const text = `${tags}1. g3g4 {Over\ntwo lines 1-0\n${tags}1. a3a4 ; Next\n*`;
      expect(read(text)).toEqual([`game 1, line ${tags ? 3 : 1}`, "Next"]);
    },
  );

  test.each([
    "{Next} 1. a3a4 *",
    "1. {Next} a3a4 *",
    "1. A3-A4!? $14{Next} *",
    "1. a3a4 ({Next} 1. c3d3) *",
    "1. a3a4 ½–½ {Next}",
    '[Event "Cup"] {Next} *',
    "1. a3a4 ; Then\n  {Next} *",
  ])("does not take the brace of %j for that of an unclosed comment", (next) => {
    for (const tag of ["", '[JungleRecord "1"]\n', '[JungleRecord "2"]\n']) {
      const text = `${tag}1. g3g4 {Unclosed 1-0\n\n${tag}${next}`;
      const error = { code: "bad-record", line: tag ? 2 : 1, message: expect.stringMatching(/no closing }/) };
      expect(errorOf(() => loadRecord(text))).toMatchObject(error);
      expect(errorOf(() => [...loadRecords(text)])).toMatchObject(error);
    }
  });

  test("reads whatever comment saveRecord wrote, even one that looks unclosed", () => {
    const comment = '1-0 [Event "Old"]\n1. a3a4 {sic';
    const text = saveRecord({ ...loadRecord("1. g3g4 *"), comments: { 1: comment } });
    expect(read(text + text)).toEqual([comment, comment]);
  });

  test("is read only as far as it is asked for, and throws where no one listens", () => {
    const games = loadRecords(`${bare(1)}1. g3g5 *`);
    expect(games.next().value.comments).toEqual({ 1: "Round 1." });
    expect(() => games.next()).toThrow('Game 2: Line 2: Move 1. "g3g5" cannot be played.');
  });

  test("gives a comment below a result to the next game, if there is one", () => {
    const text = '[JungleRecord "1"] * {a\\}}\n{b}\n\uFEFF[JungleRecord "1"] *\n{c\\}}';
    expect(read(text)).toEqual(["a}", "b c}"]);
  });

  test("may be empty, but not cut short", () => {
    const text = tagged(1) + tagged(2).trimEnd();
    expect(read(" \n")).toEqual([]);
    for (let length = tagged(1).length + 1; length < text.length; length++) {
      expect(read(text.slice(0, length))).toEqual(["Round 1.", expect.stringContaining("game 2")]);
    }
  });

  test("is limited by the game", () => {
    const long = (length) => `{${"x".repeat(length)}} *\n`;
    const codes = [];
    const games = loadRecords(long(6e6) + long(1e7) + long(6e6), { onError: ({ code }) => codes.push(code) });
    expect([[...games].length, codes]).toEqual([2, ["limit-exceeded"]]);
  });

  test("is refused by loadRecord", () => {
    expect(() => loadRecord(bare(1) + bare(2))).toThrow(expect.objectContaining({ line: 2, gameNumber: 2 }));
  });
});
