import { inspect } from "node:util";
import { expect, test } from "vitest";
import { briefDuel, fighter, refusal } from "../test/fighters.js";
import {
  balance,
  describeEvent,
  duelOdds,
  Fighter,
  formatChance,
  histogram,
  loadReplay,
  oddsTable,
  parseRoster,
  Referee,
  saveReplay,
  simulate,
  Weapon,
} from "./index.js";

const fight = () => new Referee(...briefDuel(), { seed: 1 }).fight();
const isFrozen = (value) =>
  typeof value !== "object" ||
  value instanceof Fighter ||
  (Object.isFrozen(value) && Object.values(value).every(isFrozen));

test.each(
  Object.entries({
    fight: () => Object.freeze(fight()),
    events: () => new Referee(...briefDuel()).events,
    round: () => new Referee(...briefDuel()).round(),
    loadReplay: () => Object.freeze(loadReplay(saveReplay(fight()))),
    duelOdds: () => duelOdds(...briefDuel()),
    balance: () => balance(...briefDuel()),
    simulate: () => simulate(...briefDuel()),
    oddsTable: () => oddsTable(briefDuel()),
    histogram: () => Object.freeze(histogram([0.5, 0.5])),
    parseRoster: () =>
      parseRoster([
        ["name", "hp", "damage"],
        ["A", "1", "1"],
      ]),
  }),
)("what %s gives is frozen throughout, but for a list that is the caller's", (_, call) =>
  expect(isFrozen(call())).toBe(true),
);

test.each(
  Object.entries({
    Weapon: (options) => new Weapon("", 1, 2, options),
    Fighter: (options) => new Fighter("A", 1, undefined, options),
    Referee: (options) => new Referee(...briefDuel(), options),
    describeEvent: (options) => describeEvent(fight()[0], options),
    duelOdds: (options) => duelOdds(...briefDuel(), options),
    balance: (options) => balance(...briefDuel(), options),
    simulate: (options) => simulate(...briefDuel(), options),
    oddsTable: (options) => oddsTable(briefDuel(), options),
    formatChance: (options) => formatChance(0.5, options),
    histogram: (options) => histogram([1], options),
  }),
)("%s refuses wrong options", (_, call) => {
  for (const options of [null, [], 3, "en"]) expect(() => call(options)).toThrow(refusal("invalid-argument"));
  expect(() => call({ colour: 1 })).toThrow(refusal("invalid-argument", /can hold \w+.*"colour"/));
});

test.each([
  { type: "start" },
  { type: "hit", attacker: "A", defender: "B", weapon: "" },
  { type: Object.create(null) },
  null,
])("describeEvent refuses %j", (event) =>
  expect(() => describeEvent(event)).toThrow(refusal("invalid-argument")),
);

test("saveReplay refuses events that JSON cannot hold", () => {
  const events = fight();
  expect(() => saveReplay(events.with(2, { ...events[2], roll: 1n }))).toThrow(refusal("invalid-argument"));
});

test("console.log shows a fighter's hit points and weapon", () => {
  expect(inspect(fighter(12, "2d6"))).toMatch(/^Fighter \{\s+name: 'F',\s+hitPoints: 12,.*damage: '2d6'/s);
});

test.each([
  ["Title\nname;hp\nA;5", 2],
  ["name;hp;pv;damage", 1],
  ["\nname;hp;damage", 2],
  ["name;hp;damage\nA;5;1\n\nB;many;1", 4],
  ["name;hp;damage\nA;5;", 2],
  ["name;hp;damage\nA;5;1;2", 2],
  ["name;hp;damage\nA;5.000;1", 2],
  ["name;hp;damage\nA;5;45461", 2],
  ["name;hp;damage\nA;5;1\na;5;1", 3],
  ["nothing", undefined],
])("the error of the roster %j has the line %s", (text, line) => {
  const rows = text.split("\n").map((row) => row.split(";"));
  expect(() => parseRoster(rows)).toThrow(expect.objectContaining({ name: "ArenaError", line }));
});
