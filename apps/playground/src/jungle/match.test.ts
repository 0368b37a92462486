import { expect, test } from "vitest";
import { readTextFile } from "./files.js";
import { fieldsOf, matchOf, withMove, withUndo } from "./match.js";
import { pickSquare } from "./pick-square.js";

const matchFor = (text, engine = "none") =>
  matchOf({ record: `[JungleRecord "1"] ${text}`, engine, level: "1" });
const movesOf = (match) => match?.record.game.history.join(" ");

test("a move leaves the earlier match as it was", () => {
  const before = matchFor("*");
  expect([movesOf(withMove(before, "g3g4")), movesOf(before)]).toEqual(["g3g4", ""]);
});

test.each([
  ["g3g4 a7a6 *", "none", "g3g4"],
  ["g3g4 a7a6 *", "player2", ""],
  ["g3g4 a7a6 g4g5 *", "player2", "g3g4 a7a6"],
  ["g3g4 a7a6 g4g5 *", "player1", "g3g4"],
  ["g3g4 *", "player1", undefined],
])("undo goes back to before a person's last move: %s, engine %s", (text, engine, left) => {
  expect(movesOf(withUndo(matchFor(text, engine)))).toBe(left);
});

test("undo drops the comments and the resignation that follow the move", () => {
  const { record } = fieldsOf(withUndo(matchFor("g3g4 {kept} a7a6 {dropped} 1-0")));
  expect(record).toMatch(/\n1\. g3g4 \{kept\} \*\n$/);
});

test("a click selects, changes or puts down a piece, or moves it", () => {
  const match = matchFor("*");
  expect(pickSquare(match, undefined, "g3")).toEqual({ selected: "g3" });
  expect(pickSquare(match, "g3", "a3")).toEqual({ selected: "a3" });
  expect(pickSquare(match, "g3", "g3")).toEqual({});
  expect(String(pickSquare(match, "g3", "g4").move)).toBe("g3g4");
});

test.each([
  ["*", "none", "d5", "no piece on d5"],
  ["*", "none", "a7", "belongs to player 2"],
  ["*", "player1", "g3", "the engine's turn"],
  ["1-0", "none", "g3", "The game is over"],
])("a click that selects nothing says why: %s, engine %s, %s", (text, engine, square, cause) => {
  expect(pickSquare(matchFor(text, engine), undefined, square)).toEqual({
    refusal: expect.stringContaining(cause),
  });
});

test("a file is read in the encodings that editors save", async () => {
  const utf16 = () => Buffer.from("\ufeffZoé", "utf16le");
  for (const bytes of [Buffer.from("\ufeffZoé"), Buffer.from("Zoé", "latin1"), utf16(), utf16().swap16()]) {
    expect(await readTextFile(new Blob([bytes]))).toBe("Zoé");
  }
});

test("a record or a file that is too long is refused", async () => {
  expect(() => matchFor(`{${"a".repeat(60_000)}} *`)).toThrow("up to 60,000 characters");
  await expect(readTextFile(new Blob([new Uint8Array(240_001)]))).rejects.toThrow("too large");
});
