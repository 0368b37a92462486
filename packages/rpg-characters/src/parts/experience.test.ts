import { describe, expect, test } from "vitest";
import { eventsOf, linesOf, thrownBy } from "../../test/helpers.js";
import { Ability, loadContent, Mage, Rogue, Warrior } from "../index.js";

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

const { Monk } = loadContent(`{
  "version": 1,
  "classes": [{ "name": "Monk", "attackPower": 1, "unlocks": [{ "level": 2, "ability": "Kick" }] }],
  "abilities": [{ "name": "Kick", "manaCost": 0 }]
}`).classes;

describe.each(Object.entries({ Warrior, Mage, Rogue, Monk }))("a level of a %s", (_, Class) => {
  const prepared = (changes) => {
    const hero = Object.assign(new Class("A"), changes);
    hero.learnAbility(new Ability("Spark", 1, 1));
    for (const stat of ["maxHealth", "maxMana"]) hero.addModifier("Curse", { stat, percent: -50 });
    return hero;
  };

  test.each([
    ["a faulty growth", { growth: () => ({ strength: 1.5 }) }, "invalid-argument"],
    ["the limit on levels", { level: 1e15 }, "limit-exceeded"],
  ])("that fails on %s changes nothing, and no one hears of it", (_, changes, code) => {
    const hero = prepared(changes);
    const events = eventsOf(hero);
    expect([thrownBy(() => hero.levelUp()).code, events]).toEqual([code, []]);
    expect(hero).toStrictEqual(prepared(changes));
    expect(`${hero}`).toBe(`${prepared(changes)}`);
  });

  test("is whole even if a listener throws at its first event", () => {
    const [hero, undisturbed] = [prepared(), prepared()];
    hero.onAny(() => {
      throw new Error("mine");
    });
    expect(() => hero.levelUp()).toThrow("mine");
    undisturbed.levelUp();
    expect(hero).toStrictEqual(undisturbed);
  });
});

test("the points of a level that fails stay unspent", () => {
  const hero = Object.assign(new Warrior("W"), { growth: (level) => ({ agility: level < 3 ? 1 : -1 }) });
  expect(thrownBy(() => hero.gainExperience(350)).code).toBe("invalid-argument");
  expect(hero).toMatchObject({ level: 2, experience: 250, strength: 18 });
});
