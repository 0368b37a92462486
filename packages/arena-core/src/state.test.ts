import { inspect, isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { briefDuel, fighter } from "../test/fighters.js";
import { Fighter, Referee } from "./index.js";

function expectEqual(one, other) {
  expect(one).toStrictEqual(other);
  expect(isDeepStrictEqual(one, other)).toBe(true);
}

function expectUnequal(one, other) {
  expect(one).not.toEqual(other);
  expect(isDeepStrictEqual(one, other)).toBe(false);
}

const clumsyDuel = () => [fighter(9, "1", { missChance: 1 }), fighter(9, "1")];

test.each([
  ["a fighter", () => fighter(20, "d6"), (one) => one.wound(3)],
  ["a seeded referee", () => new Referee(...briefDuel(), { seed: 1 }), (one) => one.round()],
  ["a referee whose round wounds no one", () => new Referee(...clumsyDuel()), (one) => one.round()],
])("deep equality sees a change in %s", (_, make, change) => {
  const [one, other] = [make(), make()];
  expectEqual(one, other);
  change(one);
  expectUnequal(one, other);
  change(other);
  expectEqual(one, other);
});

test("a wounded fighter equals one who began with those hit points", () => {
  const wounded = fighter(20, "d6");
  wounded.weapon.rollDamage();
  wounded.wound(3);
  expectEqual(wounded, fighter(17, "d6"));
});

test.each([{ seed: 2 }, { seed: 1, starter: "fighter2" }, {}])(
  "a referee with %j differs from one with seed 1",
  (options) => {
    expectUnequal(new Referee(...briefDuel(), options), new Referee(...briefDuel(), { seed: 1 }));
  },
);

test("the state stays out of JSON", () => {
  const json = JSON.parse(JSON.stringify(new Referee(...briefDuel(), { seed: 1 })));
  expect(Object.keys(json)).toEqual(["fighter1", "fighter2"]);
  expect(Object.keys(json.fighter1)).toEqual(["name", "hitPoints", "weapon", "armour", "feminine"]);
});

test("a frozen fighter can still be wounded", () => {
  const frozen = Object.freeze(fighter(5, "1"));
  frozen.wound(2);
  expect(frozen.hitPoints).toBe(3);
});

test("console.log shows a fighter's class, hit points and own fields", () => {
  class Hero extends Fighter {
    mana = 5;
  }
  expect(inspect(new Hero("A", 9), { breakLength: Infinity })).toBe(
    "Hero { name: 'A', hitPoints: 9, weapon: undefined, armour: 0, feminine: false, mana: 5 }",
  );
});

test("console.log shows a referee's fighters, and who strikes next", () => {
  const referee = new Referee(fighter(5, "3", { name: "A" }), fighter(5, "1", { name: "B" }));
  referee.round();
  expect(inspect(referee)).toMatch(/^Referee \{.*name: 'B',\s+hitPoints: 2,.*rounds: 1/s);
});
