import { expect, test } from "vitest";
import { linesOf, thrownBy } from "../../test/helpers.js";
import { Rogue, Warrior } from "../index.js";

const withCurve = (experienceCurve) => Object.assign(new Rogue("R"), { experienceCurve });

test("one award may give several levels, each with its class's gains", () => {
  const hero = new Warrior("W");
  const lines = linesOf(hero);
  expect([hero.gainExperience(99), hero.gainExperience(251)]).toEqual([0, 2]);
  expect(hero).toMatchObject({ level: 3, experience: 50, strength: 21, health: 190 });
  expect(lines).toEqual(["W gains 99 experience", "W gains 251 experience and reaches level 3!"]);
});

test("a listener finds the level complete", () => {
  const [hero, seen] = [new Warrior("W"), []];
  hero.on("levelGained", ({ level }) => seen.push([level, hero.strength, hero.health]));
  hero.gainExperience(300);
  expect(seen).toEqual([
    [2, 18, 170],
    [3, 21, 190],
  ]);
});

test("a listener may award more on the way, and each point is spent once", () => {
  const hero = new Warrior("W");
  hero.on("levelGained", ({ level }) => level === 2 && hero.gainExperience(310));
  hero.gainExperience(300);
  expect(hero).toMatchObject({ level: 4, experience: 10 });
});

test("a curve rounds up, ignores residue, and ends at Infinity", () => {
  const hero = withCurve((level) => [100 * 1.1, 9.5][level - 1] ?? Infinity);
  expect([110, 9, 1, 5000].map((points) => hero.gainExperience(points))).toEqual([1, 0, 1, 0]);
});

test("the defeated gain none", () => {
  const hero = Object.assign(new Warrior("W"), { health: 0 });
  expect([hero.gainExperience(500), hero.experience, hero.isAlive()]).toEqual([0, 0, false]);
});

test.each([
  [(level) => (level < 3 ? 1 : Number.NaN), 10, "invalid-argument"],
  [() => 0, 10, "invalid-argument"],
  [() => 1, 10_001, "limit-exceeded"],
  [() => 1, -1, "invalid-argument"],
  [() => 1, 1.5, "invalid-argument"],
])("the curve %s and %f points change nothing", (curve, points, code) => {
  const hero = withCurve(curve);
  expect([thrownBy(() => hero.gainExperience(points)).code, hero.level, hero.experience]).toEqual([
    code,
    1,
    0,
  ]);
});
