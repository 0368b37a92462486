import { expect, test } from "vitest";
import { refusal } from "../test/fighters.js";
import { Fighter, Weapon } from "./index.js";

test("has the brief's accessors, and needs no weapon", () => {
  const aragorn = new Fighter("Aragorn", 120);
  expect([aragorn.name, aragorn.hitPoints, aragorn.weapon, aragorn.isAlive()]).toEqual([
    "Aragorn",
    120,
    undefined,
    true,
  ]);
});

test("loses hit points down to 0, and is then dead", () => {
  const aragorn = new Fighter("Aragorn", 120, undefined, { armour: 5 });
  aragorn.wound(119);
  expect([aragorn.hitPoints, aragorn.isAlive()]).toEqual([1, true]);
  aragorn.wound(500);
  expect([aragorn.hitPoints, aragorn.isAlive()]).toEqual([0, false]);
});

test.each(["name", "hitPoints", "weapon", "armour"])("%s cannot be assigned", (key) => {
  expect(() => Object.assign(new Fighter("A", 5), { [key]: 1 })).toThrow(TypeError);
});

test.each([-1, 1.5, Number.NaN, "1", undefined])("a wound of %s is refused and changes nothing", (points) => {
  const fighter = new Fighter("A", 5);
  expect(() => fighter.wound(points)).toThrow(refusal("invalid-argument"));
  expect(fighter.hitPoints).toBe(5);
});

test.each([
  [" ", 5],
  [7, 5],
  ["A", -1],
  ["A", Number.POSITIVE_INFINITY],
  ["A", 5, "2d6"],
  ["A", 5, null],
  ["A", 5, undefined, { armor: 1 }],
  ["A", 5, undefined, { armour: 0.5 }],
  ["A", 5, undefined, { feminine: "yes" }],
])("refuses %j, %j, %j, %j", (...args) => {
  expect(() => new Fighter(...args)).toThrow(refusal("invalid-argument"));
});

test("a clone has the same state, and wounds of its own", () => {
  const weapon = new Weapon("w", 1, 2);
  const original = new Fighter("A", 9, weapon, { armour: 2, feminine: true });
  original.wound(1);
  const clone = original.clone();
  original.wound(1);
  expect(clone.toJSON()).toEqual({ name: "A", hitPoints: 8, weapon, armour: 2, feminine: true });
});

test("can be extended", () => {
  class Hero extends Fighter {
    mana = 5;
  }
  expect(new Hero("A", 9)).toMatchObject({ name: "A", hitPoints: 9, mana: 5 });
});
