import { inspect } from "node:util";
import { Weapon } from "@arena/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { VERSION_1_LINKS } from "../../test/version-1-links.js";
import { attempt } from "../attempt.js";
import { multiples, niceStep } from "../charts/ticks.js";
import { readLink, splitLink, writeLink } from "../links/link.js";
import { findBalance } from "./balance/find-balance.js";
import { readWantedChance } from "./balance/wanted-chance.js";
import { playFight } from "./fight/play-fight.js";
import { D20_EXAMPLE, DUEL_EXAMPLE, DUEL_SCHEMA } from "./input.js";
import { computeOdds } from "./odds/compute-odds.js";
import { readFighter } from "./read-fighter.js";

const fighter = (name, hitPoints, damage) => ({
  name,
  hitPoints,
  weapon: Weapon.fromText("", damage),
  armour: 0,
  feminine: false,
  d20Stats: {},
});

test("a slip in the dice is refused as typed, and rolls as it did from a link of version 2", () => {
  const input = { ...DUEL_EXAMPLE, damage1: "2d6max10", damage2: "2d8 slashing" };
  expect(readFighter(input, 1).problems.damage).toContain("max");
  const opened = readLink(DUEL_SCHEMA, String(new URLSearchParams({ ...input, v: "2" })));
  expect(opened).toEqual({ ...input, damage1: "2d6max(10)" });
  expect(readFighter(opened, 1).fighter.weapon.maxDamage).toBe(12);
});

test("a form is read as people type it, and empty extras are 0", () => {
  const input = {
    ...DUEL_EXAMPLE,
    name2: " Orc ",
    weapon2: "",
    hp2: "1 200",
    damage2: "6-18",
    armour2: "",
    miss2: "",
  };
  expect(readFighter(input, 2)).toEqual({ fighter: fighter("Orc", 1200, "6..18"), problems: {} });
});

test("each faulty field gets its own problem", () => {
  const input = { ...DUEL_EXAMPLE, name1: " ", hp1: "0", damage1: "9..2", armour1: "1.5", critical1: "250" };
  expect(readFighter(input, 1)).toEqual({
    fighter: undefined,
    problems: {
      name: "A fighter needs a name.",
      hp: expect.stringContaining("Hit points must be a whole number"),
      damage: expect.stringContaining("9"),
      armour: expect.stringContaining("whole number"),
      critical: expect.stringContaining("percentage from 0 to 100"),
    },
  });
});

test.each([
  ["1", 0.01],
  ["5", 0.05],
  ["0.5", 0.005],
  [" 5 % ", 0.05],
  ["1/4", 0.25],
])("a chance of %j is %d", (text, chance) => {
  expect(readFighter({ ...DUEL_EXAMPLE, miss1: text }, 1).fighter.weapon.missChance).toBe(chance);
  expect(readWantedChance(text)).toBe(chance);
});

test.each([
  ["1,000", 1000],
  ["1,000,000", 1e6],
  ["1,5", undefined],
  ["1000001", 1_000_001],
  ["84 (8d10 + 40)", 84],
  ["8d10 + 40", 84],
  ["", undefined],
  ["# 5", undefined],
])("hit points of %s are %s", (hp1, hitPoints) => {
  expect(readFighter({ ...DUEL_EXAMPLE, hp1 }, 1).fighter?.hitPoints).toBe(hitPoints);
});

test.each([
  ["fighter1", "hitPoints"],
  ["fighter1", "damageBonus"],
  ["fighter2", "hitPoints"],
])("when a fighter always misses, no value of %s's %s makes a difference", (side, adjust) => {
  const [fighter1, fighter2] = [1, 2].map(
    (each) => readFighter({ ...DUEL_EXAMPLE, miss1: "100" }, each).fighter,
  );
  const { text } = findBalance({ fighter1, fighter2, starter: "coin", side, adjust, chance: 0.5 });
  expect(text).toMatch(/^No value makes a difference/);
});

test("an armour class is read as a stat block has it", () =>
  expect(readFighter({ ...D20_EXAMPLE, ac1: "17 (natural armor, shield)" }, 1).fighter.d20Stats.ac).toBe(17));

test("a bonus of 1 that decides a duel is offered", () => {
  const duel = {
    fighter1: fighter("Ann", 5, "4"),
    fighter2: { ...fighter("Bob", 5, "0"), armour: 4 },
    starter: "coin",
  };
  expect(findBalance({ ...duel, side: "fighter1", adjust: "damageBonus", chance: 0.5 })).toMatchObject({
    value: "5",
    isFutile: false,
  });
});

test("the form takes every number of hit points that balancing gives", () => {
  const duel = {
    fighter1: fighter("Ann", 5, "1"),
    fighter2: fighter("Bob", 3, "900000"),
    starter: "fighter1",
  };
  const { field, value } = findBalance({ ...duel, side: "fighter1", adjust: "hitPoints", chance: 0.9 });
  expect(readFighter({ ...DUEL_EXAMPLE, [field]: value }, 1).fighter.hitPoints).toBe(1_800_001);
});

test("a long fight is told by its two ends", () => {
  const duel = {
    fighter1: fighter("Ann", 1000, "1"),
    fighter2: fighter("Bob", 1000, "1"),
    starter: "fighter1",
  };
  const frames = playFight({ ...duel, seed: "" });
  // 1,999 blows, of which 148 are told at the start and 149 at the end.
  expect(frames).toHaveLength(301);
  expect(frames[150]).toMatchObject({ kind: "gap", text: "1,702 more rounds go by." });
  expect(frames[300]).toMatchObject({ kind: "victory", hitPoints: { fighter1: 1, fighter2: 0 } });
});

test("a balanced damage bonus goes into the damage field", () => {
  const duel = {
    fighter1: fighter("Ann", 10, "5"),
    fighter2: fighter("Bob", 5, "1..2"),
    starter: "fighter2",
  };
  // Bob has one blow to deal 10 with.
  expect(findBalance({ ...duel, side: "fighter2", adjust: "damageBonus", chance: 0.5 })).toEqual({
    field: "damage2",
    value: "9..10",
    text: "With 9..10 damage, Bob wins 50.00% of fights.",
    isFutile: false,
  });
});

test("a certainty cannot be balanced for", () => {
  for (const text of ["0", "100%"]) expect(() => readWantedChance(text)).toThrow("above 0% and below 100%");
});

test("axes are marked at round numbers", () => {
  expect([0.13, 1, 21, 9000].map((span) => niceStep(span, 4))).toEqual([0.05, 0.5, 10, 5000]);
  expect(multiples(0.1, 0, 0.3)).toEqual([0, 0.1, 0.2, 0.3]);
  expect(multiples(5, 12, 31)).toEqual([15, 20, 25, 30]);
});

describe("the d20 attack", () => {
  /** Ann's one blow kills if it lands, and otherwise Bob's does. */
  const ONE_BLOW = { ...D20_EXAMPLE, hp1: "1", hp2: "1", attacks1: "", hit2: "", roll2: "normal" };
  const duelOf = (changes) => {
    const [fighter1, fighter2] = [1, 2].map((side) => readFighter({ ...ONE_BLOW, ...changes }, side).fighter);
    return { fighter1, fighter2, starter: "fighter1" };
  };

  test.each([
    [{ hit1: "+7", ac2: "14" }, 14 / 20],
    [{ hit1: "−1", ac2: "" }, 10 / 20],
    [{ hit1: "0", ac2: "99" }, 1 / 20],
    [{ hit1: "0", ac2: "11", roll1: "advantage" }, 3 / 4],
    [{ hit1: "0", ac2: "11", roll1: "disadvantage" }, 1 / 4],
    [{ hit1: "0", ac2: "11", attacks1: "3" }, 7 / 8],
  ])("with %j, a turn lands a blow with a chance of %d", (changes, chance) => {
    expect(computeOdds(duelOf(changes)).sides[0].chance).toBeCloseTo(chance, 12);
  });

  test.each([
    [{ hit1: "1.5" }, "hit", "whole number"],
    [{ hit1: "seven", roll1: "advantage" }, "hit", "whole number"],
    [{ ac1: "-1" }, "ac", "at least 0"],
    [{ attacks1: "101" }, "attacks", "at most 100"],
    [{ hit1: "", roll1: "advantage" }, "roll", "need a bonus to hit"],
    [{ critical1: "10" }, "critical", "a 20 is the critical hit"],
  ])("%j is a problem of the field %s alone", (changes, field, cause) => {
    expect(readFighter({ ...D20_EXAMPLE, ...changes }, 1).problems).toEqual({
      [field]: expect.stringContaining(cause),
    });
  });

  test.each([
    ["fighter1", "hit", { field: "hit1", value: "+3" }],
    ["fighter2", "ac", { field: "ac2", value: "18" }],
  ])("balancing %s's %s fills its field", (side, adjust, proposal) => {
    // An 11 must be just enough: against armour class 14, or with +7 to hit.
    expect(findBalance({ ...duelOf({}), side, adjust, chance: 0.5 })).toMatchObject(proposal);
  });

  test.each([{}, { hit1: "0" }, { ac2: "12" }, { attacks1: "2" }, { roll2: "advantage" }, { adjust: "ac" }])(
    "a duel of version 1 with %j has a link of version 3, which restores it",
    (changes) => {
      const input = { ...readLink(DUEL_SCHEMA, splitLink(VERSION_1_LINKS.duel).query), ...changes };
      const { query } = splitLink(writeLink("duel", input, DUEL_SCHEMA));
      expect([query.slice(-3), readLink(DUEL_SCHEMA, query)]).toEqual(["v=3", input]);
    },
  );
});

test("no figure or refusal is told as Infinity or NaN, even where a fighter can never win", () => {
  const fields = (side) =>
    fc.record({
      [`damage${side}`]: fc.constantFrom("0", "1", "1d4", "1000000000000"),
      [`hp${side}`]: fc.constantFrom("1", "5"),
      [`armour${side}`]: fc.constantFrom("", "4"),
      [`miss${side}`]: fc.constantFrom("", "50", "99.9999999", "100"),
      [`hit${side}`]: fc.constantFrom("", "-99"),
    });
  const dial = fc.constantFrom(...DUEL_SCHEMA.adjust);
  fc.assert(
    fc.property(fields(1), fields(2), dial, (one, two, adjust) => {
      const input = { ...DUEL_EXAMPLE, critical1: "", ...one, ...two };
      const [fighter1, fighter2] = [1, 2].map((side) => readFighter(input, side).fighter);
      const duel = { fighter1, fighter2, starter: "coin" };
      const told = [
        attempt(() => computeOdds(duel)),
        attempt(() => findBalance({ ...duel, side: "fighter1", adjust, chance: 0.5 })),
      ];
      expect(inspect(told, { depth: null })).not.toMatch(/Infinity|∞|NaN|Cannot read/);
    }),
    { numRuns: 50 },
  );
});
