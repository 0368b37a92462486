import { expect, test } from "vitest";
import { fighter, refusal } from "../../test/fighters.js";
import { parseChance, parseFighter } from "../index.js";

test.each([
  ["Troll,200,2d8+3", fighter(200, "2d8+3", { name: "Troll" })],
  [" Old Troll , 200 , 6-18 , Armor = 2 ,", fighter(200, "6..18", { name: "Old Troll", armour: 2 })],
  ["F,9,{0:1, 4:2},miss=15%,feminine", fighter(9, "{0:1, 4:2}", { missChance: 0.15, feminine: true })],
  ["F,9 (2d8),max(1, 1d4-1),armour=1", fighter(9, "max(1,1d4-1)", { armour: 1 })],
  ["F,9,{{1d4,1d6}kh1,1d8}kl1", fighter(9, "{{1d4,1d6}kh1,1d8}kl1")],
  ["F,9,7,crit=0.05,multiplier=1.5", fighter(9, "7", { criticalChance: 0.05, criticalMultiplier: 1.5 })],
])("reads %j", (text, expected) => {
  expect(parseFighter(text).toJSON()).toEqual(expected.toJSON());
});

test.each([
  ["Troll,200", /a name, hit points and damage/],
  ["Troll,2d8,200", /, hp: .*"2d8"/],
  ["Troll,200,2d8,speed=3", /"speed=3" is unknown.*armour=/],
  ["Troll,200,2d8,miss=0,5", /"5" is unknown/],
  ["Troll,200,2d8,miss", /miss needs a value/],
  ["Troll,200,2d8,hp=3", /hp is given twice/],
])("refuses %j", (text, message) => {
  expect(() => parseFighter(text)).toThrow(refusal("bad-fighter", message));
});

test.each(["0.07", ",07", "7%", " 7,0\u00a0% ", "7/100", "7E-2"])(
  "%j is a chance of exactly 0.07",
  (text) => {
    expect(parseChance(text)).toBe(0.07);
  },
);

test.each(["", "7", "101%", "-0.1", "0/0", "0x1", "%"])("%j is no chance", (text) => {
  expect(() => parseChance(text)).toThrow(
    refusal(typeof text === "string" ? "bad-chance" : "invalid-argument"),
  );
});
