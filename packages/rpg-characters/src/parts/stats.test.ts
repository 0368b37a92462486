import { expect, test } from "vitest";
import { eventsOf, thrownBy } from "../../test/helpers.js";
import { Effect, Item, Warrior } from "../index.js";

const item = (name, slot, modifier) => new Item(name, { slot, modifiers: [modifier] });
const sword = item("Sword", "weapon", { stat: "strength", flat: 5 });
const amulet = item("Amulet", "neck", { stat: "maxHealth", flat: 50 });
const cursedRing = item("Cursed Ring", "finger", { stat: "maxHealth", flat: -50 });

test("flat modifiers come first, percentages add up, and the result rounds down", () => {
  const hero = new Warrior("W");
  hero.addModifier("Blessing", { stat: "strength", percent: 12 });
  hero.applyEffect(
    new Effect("Rage", { turns: 1, repeat: "refresh", modifiers: [{ stat: "strength", percent: 50 }] }),
  );
  hero.equip(sword);
  expect(hero.explainStat("strength")).toEqual({
    stat: "strength",
    base: 15,
    modifiers: [
      { source: "Blessing", origin: "modifier", stat: "strength", flat: 0, percent: 12 },
      { source: "Rage", origin: "effect", stat: "strength", flat: 0, percent: 50 },
      { source: "Sword", origin: "item", stat: "strength", flat: 5, percent: 0 },
    ],
    value: 32,
  });
  expect(hero.attackPower()).toBe(38.4);
});

test.each([
  ["strength", { flat: -40, percent: -300 }, 0],
  ["maxHealth", { percent: -100 }, 1],
  ["maxHealth", { percent: 0.1 }, 150.15],
  ["agility", { flat: 1e9, percent: 1e9 }, 1e9],
  ["agility", { flat: 990, percent: 0.1 }, 1001],
])("%s under %j is %f", (stat, change, value) => {
  const hero = new Warrior("W");
  hero.addModifier("Test", { stat, ...change });
  expect(hero[stat]).toBe(value);
});

test("removing modifiers restores the exact values, also after levels", () => {
  const [hero, twin] = [new Warrior("W"), new Warrior("W")];
  hero.addModifier("Charm", { stat: "strength", flat: 0.5, percent: 33.3 });
  hero.addModifier("Charm", { stat: "maxHealth", flat: 0.1, percent: 7.77 });
  for (let level = 0; level < 30; level++) for (const each of [hero, twin]) each.levelUp();
  expect([hero.removeModifiers("Charm"), hero.removeModifiers("Charm")]).toEqual([true, false]);
  for (const each of [hero, twin])
    expect([each.maxHealth, each.health, each.strength]).toEqual([750, 750, 105]);
});

test("an item takes the place of the one in its slot, in one step", () => {
  const [hero, axe] = [new Warrior("W"), item("Axe", "weapon", { stat: "strength", flat: 8 })];
  expect(hero.equip(sword)).toBeUndefined();
  const events = eventsOf(hero);
  expect(hero.equip(axe)).toBe(sword);
  expect(events).toMatchObject([
    { type: "unequipped", item: "Sword", slot: "weapon" },
    { type: "equipped", item: "Axe", slot: "weapon" },
    { type: "statChanged", stat: "strength", from: 20, to: 23 },
  ]);
  expect([hero.unequip("weapon"), hero.unequip("weapon"), hero.strength]).toEqual([axe, undefined, 15]);
});

test("a higher maximum heals nothing, and a lower one cuts", () => {
  const hero = new Warrior("W");
  hero.equip(amulet);
  expect([hero.health, hero.heal(99)]).toEqual([150, 50]);
  hero.unequip("neck");
  expect([hero.health, hero.maxHealth]).toEqual([150, 150]);
});

test.each([
  ["nothing", () => {}, 150],
  ["a blow", (hero) => hero.takeDamage(14), 90],
  ["the end of the turn", (hero) => hero.endTurn(), 100],
])("health that a ring cut, then %s, then no ring", (_, between, health) => {
  const hero = new Warrior("W");
  hero.attack(new Warrior("Dummy"));
  hero.equip(cursedRing);
  hero.attack(new Warrior("Dummy"));
  between(hero);
  hero.unequip("finger");
  expect(hero.health).toBe(health);
});

test.each([
  [(hero) => hero.addModifier("A", { stat: "luck", flat: 1 }), /not "luck"/],
  [(hero) => hero.addModifier("A", { stat: "strength" }), /needs "flat", "percent" or both/],
  [(hero) => hero.addModifier("A", { stat: "strength", precent: 1 }), /the key "precent"/],
  [(hero) => hero.addModifier("A", { stat: "strength", flat: Number.NaN }), /finite/],
  [(hero) => hero.addModifier({ stat: "strength", flat: 1 }), /source must be text that is not blank/],
  [(hero) => hero.explainStat("constructor"), /not "constructor"/],
  [(hero) => hero.equip({ ...sword }), /must be an Item/],
  [() => new Item("Sword", {}), /slot must be text that is not blank/],
])("refuses %s", (work, message) => {
  const hero = new Warrior("W");
  expect([thrownBy(() => work(hero)).message, hero.strength]).toEqual([expect.stringMatching(message), 15]);
});

test("setBaseStat sets the value under the modifiers, and refuses one out of bounds", () => {
  const hero = new Warrior("W");
  hero.addModifier("Rage", { stat: "strength", percent: 100 });
  hero.setBaseStat("strength", 20);
  expect(thrownBy(() => hero.setBaseStat("strength", -1)).code).toBe("invalid-argument");
  expect(thrownBy(() => hero.setBaseStat("luck", 1)).code).toBe("invalid-argument");
  expect([hero.name, hero.strength]).toEqual(["W", 40]);
  hero.removeModifiers("Rage");
  expect(hero.strength).toBe(20);
});
