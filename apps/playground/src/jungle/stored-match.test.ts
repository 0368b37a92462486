import { afterEach, expect, test, vi } from "vitest";
import { fieldsOf, firstMatch } from "./match.js";
import { loadMatch, storeMatch } from "./stored-match.js";

const KEY = "turnkit.playground.jungle";

/** People's browsers hold such games, so every later release must open this one. */
const VERSION_1 = String.raw`{"version":1,"record":"[JungleRecord \"1\"]\n[Rules \"leiden\"]\n[Result \"*\"]\n\n1. g3g4 a7a6 *\n","engine":"player1","level":"7"}`;

function storage(text) {
  const entries = new Map(text === undefined ? [] : [[KEY, text]]);
  vi.stubGlobal("localStorage", {
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, value) => entries.set(key, value),
  });
  return entries;
}

afterEach(() => vi.unstubAllGlobals());

test("a version 1 game is read, and written back as it was", () => {
  storage(VERSION_1);
  const { match } = loadMatch();
  expect([match.record.game.history.join(" "), match.engine, match.level]).toEqual([
    "g3g4 a7a6",
    "player1",
    "7",
  ]);
  const entries = storage();
  expect(loadMatch()).toEqual({ kind: "nothing" });
  expect(storeMatch(fieldsOf(match))).toBe(true);
  expect(entries.get(KEY)).toBe(VERSION_1);
});

test.each([
  ["not a JSON object", VERSION_1.slice(0, -1)],
  ["not a JSON object", "null"],
  ["no format version", "[]"],
  ["newer playground", '{"version":2}'],
  ['"level" must be one of', VERSION_1.replace('"7"', '"9"')],
  ["Line 5", VERSION_1.replace("a7a6", "a7a1")],
  ["longer than any game", VERSION_1.padEnd(400_001)],
])("an unreadable game comes with its text and its cause: %s", (cause, text) => {
  storage(text);
  expect(loadMatch()).toEqual({ kind: "unreadable", text, problem: expect.stringContaining(cause) });
});

test("blocked or full storage is reported, not thrown", () => {
  const refuse = () => {
    throw new Error("Denied");
  };
  vi.stubGlobal("localStorage", { getItem: refuse, setItem: refuse });
  expect(loadMatch()).toEqual({ kind: "unavailable" });
  expect(storeMatch(fieldsOf(firstMatch()))).toBe(false);
});

test("a game too long to be read back does not replace the stored one", () => {
  const entries = storage(VERSION_1);
  expect(storeMatch({ record: "a".repeat(60_001), engine: "none", level: "1" })).toBe(false);
  expect(entries.get(KEY)).toBe(VERSION_1);
});
