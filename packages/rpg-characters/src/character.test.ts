import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { linesOf, thrownBy } from "../test/helpers.js";
import { Ability, Character, characterSheet, Mage, narrate, Rogue, Warrior } from "./index.js";

class Peasant extends Character {
  classTitle = () => "Peasant";
  attackPower = () => 3;
}

test.each([
  [
    Peasant,
    3,
    "HP 100.0/100.0, mana 50/50, STR 10, INT 10, AGI 10, DEF 5",
    "HP 110.0/110.0, mana 55/55, STR 11, INT 11, AGI 11, DEF 6",
  ],
  [
    Warrior,
    18,
    "HP 150.0/150.0, mana 30/30, STR 15, INT 5, AGI 10, DEF 8",
    "HP 170.0/170.0, mana 35/35, STR 18, INT 6, AGI 11, DEF 9",
  ],
  [
    Mage,
    8,
    "HP 80.0/80.0, mana 150/150, STR 5, INT 20, AGI 10, DEF 3",
    "HP 90.0/90.0, mana 170/170, STR 6, INT 23, AGI 11, DEF 4",
  ],
  [
    Rogue,
    18.6,
    "HP 100.0/100.0, mana 60/60, STR 12, INT 8, AGI 18, DEF 4",
    "HP 110.0/110.0, mana 65/65, STR 13, INT 9, AGI 21, DEF 5",
  ],
])("class %# starts and grows as it should", (Class, power, first, second) => {
  const hero = new Class("A");
  expect(`${hero}`).toBe(`A the ${Class.name} (level 1): ${first}`);
  expect(hero.attackPower()).toBeCloseTo(power, 12);
  hero.takeDamage(30);
  hero.mana = 1;
  expect(hero.levelUp()).toBe("A reached level 2!");
  expect(`${hero}`).toBe(`A the ${Class.name} (level 2): ${second}`);
});

describe("blows", () => {
  test("lose half the defense, and deal 1 at least", () => {
    const hero = new Warrior("A");
    expect([hero.takeDamage(20), hero.takeDamage(4.5), hero.takeDamage(-7)]).toEqual([16, 1, 1]);
    expect(hero.health).toBe(132);
  });

  test("are told in full, and stop health at 0", () => {
    const hero = new Warrior("A");
    expect([hero.takeDamage(1004), hero.health, hero.isAlive()]).toEqual([1000, 0, false]);
  });

  test("leave no rounding residue", () => {
    const hero = new Warrior("A");
    hero.health = 3.3;
    for (let blow = 0; blow < 3; blow++) hero.takeDamage(5.1);
    expect(hero.health).toBe(0);
  });

  test("leave mana to its own bounds", () => {
    const hero = new Warrior("A");
    const after = (mana) => Object.assign(hero, { mana }).mana;
    expect([7, 99, -0, -3].map(after)).toEqual([7, 30, 0, 0]);
    expect([1.5, "7", 7n, 1e16].map((mana) => thrownBy(() => after(mana)).name)).toEqual(
      Array(4).fill("RpgError"),
    );
  });

  test("do not bring back mana that was cut, then assigned", () => {
    const hero = new Warrior("A");
    hero.addModifier("Curse", { stat: "maxMana", flat: -20 });
    hero.mana = 4;
    hero.removeModifiers("Curse");
    expect(hero.mana).toBe(4);
  });

  test.each([
    [(hero) => hero.takeDamage(Number.NaN), "invalid-argument"],
    [(hero) => hero.takeDamage(Infinity), "invalid-argument"],
    [(hero) => hero.takeDamage(1e16), "limit-exceeded"],
    [(hero) => hero.takeDamage("5"), "invalid-argument"],
    [(hero) => hero.takeDamage(5, "Orc"), "invalid-argument"],
    [(hero) => hero.attack(undefined), "invalid-argument"],
    [(hero) => hero.attack({ takeDamage() {} }), "invalid-argument"],
    [(hero) => Object.assign(hero, { attackPower: () => Number.NaN }).attack(hero), "invalid-argument"],
  ])("refuse %s", (work, code) => {
    const hero = new Warrior("A");
    expect([thrownBy(() => work(hero)).code, hero.health]).toEqual([code, 150]);
  });
});

test("a listener added after unheard blows hears the next", () => {
  const [warrior, rogue] = [new Warrior("W"), new Rogue("R")];
  warrior.attack(rogue);
  const lines = linesOf(warrior, rogue);
  expect(warrior.attack(rogue)).toBe(16);
  expect(lines).toEqual(["W attacks R", "R takes 16.0 damage (HP 68.0)"]);
});

test("a mage regains mana after a normal attack only, up to the maximum", () => {
  const [mage, rogue] = [new Mage("M"), new Rogue("R")];
  mage.learnAbility(new Ability("Spark", 7, 1));
  const after = (act) => [act(), mage.mana][1];
  const attack = () => mage.attack(rogue);
  expect([() => mage.useAbility(0, rogue), attack, attack].map(after)).toEqual([143, 148, 150]);
});

test.each([
  [12.25, "12.2"],
  [12.75, "12.8"],
  [0.25, "0.2"],
  [0.15, "0.1"],
  [0.45, "0.5"],
  [99.96, "100.0"],
])("%f prints as C prints it, %s", (health, text) => {
  expect(`${Object.assign(new Warrior("W"), { health })}`).toContain(`HP ${text}/`);
});

test("narration leaves the level and the defeat to the game, and can be stopped", () => {
  const [hero, lines] = [new Mage("M"), []];
  const stop = narrate(hero, (line) => lines.push(line));
  hero.takeDamage(101.5);
  hero.levelUp();
  stop();
  hero.takeDamage(1);
  expect(lines).toEqual(["M takes 100.0 damage (HP 0.0)"]);
});

test("health and mana stay within their bounds when assigned", () => {
  const hero = new Warrior("W");
  expect(Object.assign(hero, { health: 999, mana: -3 })).toMatchObject({ health: 150, mana: 0 });
  expect(Object.assign(hero, { maxHealth: 40, mana: 99 })).toMatchObject({ health: 40, mana: 30 });
});

test("the name and the lists are read-only", () => {
  const hero = new Warrior("W");
  expect(() => Object.assign(hero, { characterName: "X" })).toThrow(TypeError);
  for (const list of [hero.abilities, hero.equipment, hero.effects])
    expect(() => list.push(1)).toThrow(TypeError);
});

test("a character's JSON is its sheet, whatever fields its class adds", () => {
  const hero = Object.assign(new Peasant("P"), { bag: new Map() });
  hero.rival = hero;
  hero.takeDamage(12.5);
  const [sent] = JSON.parse(JSON.stringify([hero]));
  expect(sent).toEqual(characterSheet(hero));
  expect(sent).toMatchObject({ name: "P", title: "Peasant", health: 90, stats: { defense: { value: 5 } } });
});

test("a stat given as undefined keeps its default", () => {
  expect(new Peasant("P", { strength: undefined, agility: 2 })).toMatchObject({ strength: 10, agility: 2 });
});

test("Node logs a character as its status", () => {
  expect(inspect(new Mage("M"))).toMatch(/^M the Mage \(level 1\)/);
});

test.each([
  [() => new Character("A"), /extends Character/],
  [() => new Warrior(), /name must be text that is not blank, not undefined/],
  [() => new Warrior(" "), /name must be text that is not blank/],
  [() => new Warrior("x".repeat(201)), /name is 201 characters long, and the limit is 200/],
  [() => new Peasant("A", { luck: 3 }), /cannot have the key "luck". The keys are maxHealth/],
  [() => new Peasant("A", { strength: 1.5 }), /strength must be a whole number/],
  [() => new Peasant("A", { maxHealth: 0 }), /maxHealth must be at least 1/],
  [() => Object.assign(new Mage("A"), { mana: 0.5 }), /mana must be a whole number/],
  [() => Object.assign(new Mage("A"), { health: Number.NaN }), /health must be a finite number/],
  [() => new Mage("A").on("defeat", () => {}), /not "defeat"/],
  [() => new Mage("A").on("defeated"), /must be a function/],
  [() => new Mage("A").learnAbility({ name: "Spark" }), /must be an Ability/],
  [() => narrate({}, () => {}), /must be a Character/],
])("refuses %s", (work, message) => {
  expect(thrownBy(work)).toMatchObject({ name: "RpgError", message: expect.stringMatching(message) });
});

test("a class field that hides a stat is refused, not ignored", () => {
  class Brute extends Warrior {
    health = 500;
  }
  expect(thrownBy(() => new Mage("M").attack(new Brute("B"))).message).toMatch(/field "health" hides/);
});
