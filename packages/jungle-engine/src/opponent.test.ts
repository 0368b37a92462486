import { Game, loadRecord, saveRecord } from "@jungle/rules";
import { expect, test } from "vitest";
import { errorOf } from "../../jungle-rules/test/games.js";
import { opponentOf, withOpponent } from "./index.js";

const recordWith = (tags) => loadRecord(`${tags} 1. g3g4 *`);
const SECOND = { player: "player2", level: 3 };
const FIRST = { player: "player1", level: 8 };
const RECORDS = [
  ["", undefined],
  ['[turnkitengine " Player2 level 3"] [Player1 "Turnkit level 1"] [Player2 "Turnkit level 3"]', SECOND],
  ['[Player1 "Turnkit level 8"] [Player2 "Ann"]', FIRST],
  ['[Player1 "Turnkit level 8"] [TurnkitEngine "none"]', undefined],
  ['[Player1 "Turnkit level 8"] [Player2 "Turnkit level 3"]', undefined],
  ['[Player1 "Turnkit level 9"]', undefined],
];

test.each(RECORDS)("the opponent of %s is %j", (tags, opponent) => {
  expect(opponentOf(recordWith(tags))).toEqual(opponent);
});

test.each(RECORDS)("whichever opponent %s is given, it has after a save", (tags) => {
  for (const opponent of [FIRST, SECOND, undefined]) {
    const saved = saveRecord(withOpponent(recordWith(tags), opponent));
    expect(opponentOf(loadRecord(saved))).toEqual(opponent);
  }
});

test("the engine's name follows its side and level, and other names and tags stay", () => {
  const headOf = ({ player1, player2, tags }) => [player1, player2, tags];
  const seated = withOpponent(recordWith('[Player1 "Ann"] [Event "Cup"]'), SECOND);
  expect([seated, withOpponent(seated, FIRST), withOpponent(seated, undefined)].map(headOf)).toEqual([
    ["Ann", "Turnkit level 3", { Event: "Cup", TurnkitEngine: "player2 level 3" }],
    ["Ann", undefined, { Event: "Cup", TurnkitEngine: "player1 level 8" }],
    ["Ann", undefined, { Event: "Cup" }],
  ]);
});

test.each(["player3 level 3", "player2 level 9", ""])(
  "the tag %j is refused, and can be replaced",
  (value) => {
    const record = recordWith(`[TurnkitEngine "${value}"]`);
    expect(errorOf(() => opponentOf(record))).toMatchObject({ name: "EngineError", code: "bad-record" });
    expect(opponentOf(withOpponent(record, SECOND))).toEqual(SECOND);
  },
);

test.each([null, { level: 3 }, { player: "player1" }, { ...SECOND, level: 0 }, { ...SECOND, seed: 1 }])(
  "%j is no opponent",
  (opponent) => {
    expect(errorOf(() => withOpponent({ game: new Game() }, opponent)).code).toBe("invalid-argument");
  },
);
