import { expect, test } from "vitest";
import { briefDuel, refusal } from "../test/fighters.js";
import { describeEvent, Referee } from "./index.js";

const attack = { side: "fighter1", attacker: "A", defender: "B", weapon: "W" };
const hit = { type: "hit", ...attack, critical: false, absorbed: 0 };
const victory = { type: "victory", winner: "A", loser: "B", loserIsFeminine: false };

test.each([
  [
    { type: "start", fighter1: { name: "A" }, fighter2: { name: "B" } },
    "Un combat s'engage entre A et B.",
    "A fight begins between A and B.",
  ],
  [
    { type: "initiative", attacker: "A" },
    "A prend l'initiative et frappe en premier.",
    "A takes the initiative and strikes first.",
  ],
  [
    { ...hit, damage: 0 },
    "A inflige 0 point de dégâts à B avec W.",
    "A deals 0 points of damage to B with W.",
  ],
  [
    { ...hit, damage: 1 },
    "A inflige 1 point de dégâts à B avec W.",
    "A deals 1 point of damage to B with W.",
  ],
  [
    { ...hit, damage: 2, weapon: "" },
    "A inflige 2 points de dégâts à B.",
    "A deals 2 points of damage to B.",
  ],
  [
    { ...hit, damage: 9, critical: true, absorbed: 1 },
    "A porte un coup critique et inflige 9 points de dégâts à B avec W (l'armure absorbe 1 point).",
    "A lands a critical hit and deals 9 points of damage to B with W (armour absorbs 1).",
  ],
  [
    { type: "miss", ...attack },
    "A attaque B avec W, mais manque son coup.",
    "A attacks B with W, but misses.",
  ],
  [
    { ...victory, hitPointsLeft: 1, loserIsFeminine: true },
    "A gagne le combat: il lui reste 1 point de vie alors que B est morte.",
    "A wins the fight with 1 hit point left, and B is dead.",
  ],
  [
    { ...victory, hitPointsLeft: 2 },
    "A gagne le combat: il lui reste 2 points de vie alors que B est mort.",
    "A wins the fight with 2 hit points left, and B is dead.",
  ],
])("tells event %# in both languages", (event, french, english) => {
  expect([describeEvent(event), describeEvent(event, { language: "en" })]).toEqual([french, english]);
});

test("can be handed to map", () => {
  const lines = new Referee(...briefDuel(), { seed: 7 }).fight().map(describeEvent);
  expect(lines[1]).toBe("Ograukh prend l'initiative et frappe en premier.");
});

test.each([
  [undefined],
  [{ type: "constructor" }],
  [hit, { language: "de" }],
  [hit, { lang: "en" }],
  [hit, "en"],
])("refuses case %#", (...args) => expect(() => describeEvent(...args)).toThrow(refusal("invalid-argument")));
