import { Weapon } from "@arena/core";
import { expect, test } from "vitest";
import { multiples, niceStep } from "../charts/ticks.js";
import { findBalance } from "./balance/find-balance.js";
import { readWantedChance } from "./balance/wanted-chance.js";
import { playFight } from "./fight/play-fight.js";
import { DUEL_EXAMPLE } from "./input.js";
import { readFighter } from "./read-fighter.js";

const fighter = (name, hitPoints, damage) => ({
  name,
  hitPoints,
  weapon: Weapon.fromText("", damage),
  armour: 0,
  feminine: false,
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
      hp: expect.stringContaining("from 1 to 1,000,000"),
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
  ["1000001", undefined],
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
