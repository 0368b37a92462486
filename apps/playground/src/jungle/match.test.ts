import { expect, test } from "vitest";
import { readTextFile } from "./files.js";
import { fieldsOf, isUnderWay, matchOf, withMove, withUndo } from "./match.js";
import { result } from "./words.js";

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

const STUDY = "1. g3g4?! {[%clk 0:04:58]} (1. a3a4 {why} 1... a7a6 $14)";

test("variations, marks and clock times outlast a move, an undo and storage", () => {
  const opened = matchOf({ record: `${STUDY} 1... a7a6 *`, engine: "none", level: "1" });
  const reopened = matchOf(fieldsOf(withMove(withUndo(opened), "g7g6")));
  expect(fieldsOf(reopened).record).toContain(`${STUDY} 1... g7g6 *`);
});

test("a study whose moves are all undone is still worth keeping", () => {
  const undone = matchOf(fieldsOf(withUndo(matchOf({ record: `${STUDY} *`, engine: "none", level: "1" }))));
  expect([movesOf(undone), isUnderWay(undone)]).toEqual(["", true]);
  expect(fieldsOf(undone).record).toContain("(1. a3a4 {why} 1... a7a6 $14)");
});

test.each([
  ["time forfeit", "1-0", "player2", "You win: the engine ran out of time."],
  ["abandoned", "1-0", "player1", "The engine wins: you left the game."],
  ["adjudication", "0-1", "player1", "You win by adjudication."],
  ["time forfeit", "0-1", "none", "Player 2 wins: player 1 ran out of time."],
])("an end by %s, %s, is told with the engine as %s", (termination, score, engine, text) => {
  expect(result(matchFor(`[Termination "${termination}"] g3g4 ${score}`, engine))).toBe(text);
});
