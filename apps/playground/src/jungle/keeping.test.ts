import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { writeDraft } from "../links/drafts.js";
import { bringBack, follow, open, returnToStored, update } from "./keeping.js";
import { matchOf, withEngine, withMove } from "./match.js";
import { loadMatch, storeMatch } from "./stored-match.js";
import { result } from "./words.js";

const fields = (moves, engine = "none") => ({ record: `[JungleRecord "1"] ${moves}`, engine, level: "1" });
const link = (moves) => String(new URLSearchParams({ ...fields(`${moves} *`), v: "1" }));
const movesOf = ({ match }) => match.record.game.history.join(" ");
const play = (kept, move) => update(kept, withMove(kept.match, move));

beforeEach(() => {
  const entries = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, value) => entries.set(key, value),
  });
  writeDraft("jungle", undefined);
  storeMatch(fields("g3g4 *"));
});
afterEach(() => vi.unstubAllGlobals());

test("an address that the tab's game has outgrown gives way to that game, and a pasted link offers it", () => {
  play(open(link("a3a4"), false), "a7a6");
  expect(movesOf(open(link("a3a4"), true))).toBe("a3a4 a7a6");
  const pasted = open(link("a3a4"), false);
  expect([movesOf(pasted), movesOf(bringBack(pasted))]).toEqual(["a3a4", "a3a4 a7a6"]);
  expect(movesOf(loadMatch())).toBe("g3g4");
});

test("a linked game that was left for the stored one comes back beside it", () => {
  const left = returnToStored(open(link("a3a4"), false));
  expect(movesOf(open("", false))).toBe("g3g4");
  expect([movesOf(bringBack(left)), movesOf(loadMatch())]).toEqual(["a3a4", "g3g4"]);
});

test("a game that full storage refused is still there on the next visit", () => {
  const kept = open("", false);
  localStorage.setItem = () => {
    throw new Error("Full");
  };
  expect(play(kept, "a7a6").obstacle).toEqual({ kind: "unavailable" });
  expect(movesOf(open("", false))).toBe("g3g4 a7a6");
});

test("a tab waits for the engine of the tab that it follows", () => {
  const kept = open("", false);
  storeMatch(fields("g3g4 a7a6 *", "player1"));
  expect(follow(kept)).toBe(kept);
  storeMatch(fields("g3g4 a7a6 g4g5 *", "player1"));
  expect(movesOf(follow(kept))).toBe("g3g4 a7a6 g4g5");
});

test("a move handed to the engine is taken back by the next choice, unless a person has played on", () => {
  const choice = withEngine(matchOf(fields("*", "player2")), "player1", undefined);
  const opened = withMove(choice, "g3g4");
  expect(movesOf({ match: withEngine(opened, "none", choice) })).toBe("");
  expect(movesOf({ match: withEngine(withMove(opened, "a7a6"), "none", choice) })).toBe("g3g4 a7a6");
});

test.each([
  ["g3g4 0-1", "player2", "The engine wins: you resigned."],
  ["g3g4 0-1", "player1", "You win: the engine resigned."],
  ['[FEN "7/7/7/7/7/7/c6/E6/7 w"] a2a3 1-0', "player1", "The engine wins: you have no piece left."],
  ["g3g4 0-1", "none", "Player 2 wins: player 1 resigned."],
  ["g3g4 1/2-1/2", "player2", "Draw by agreement."],
])("%s with the engine as %s is told as: %s", (moves, engine, expected) => {
  expect(result(matchOf(fields(moves, engine)))).toBe(expected);
});
