import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { Ability, Effect, Item, loadParty, Mage, saveParty, Warrior } from "../index.js";

const ring = (flat = -60) => new Item("Ring", { slot: "finger", modifiers: [{ stat: "maxHealth", flat }] });
const hat = () => new Item("Hat", { slot: "head" });
const stun = (turns = 2) => new Effect("Stun", { turns, repeat: "refresh", stuns: true });
const cast = (index) => (hero) => hero.useAbility(index, new Mage("M"));
const modify = (source, stat) => (hero) => hero.addModifier(source, { stat, flat: 1 });

function after(...steps) {
  const hero = new Warrior("W");
  for (const name of ["Bash", "Kick"]) hero.learnAbility(new Ability(name, 0, { cooldown: 2 }));
  for (const step of steps) step(hero);
  return hero;
}

test.each([
  ["health", [(hero) => hero.takeDamage(1)], []],
  ["mana", [(hero) => hero.mana--], []],
  ["level", [(hero) => hero.level++], []],
  ["experience", [(hero) => hero.gainExperience(1)], []],
  ["base stat", [(hero) => hero.agility++], [modify("Gift", "agility")]],
  ["modifier", [modify("Gift", "agility")], [modify("Hex", "agility")]],
  ["item", [(hero) => hero.equip(ring(1))], [(hero) => hero.equip(ring(2))]],
  ["effect", [(hero) => hero.applyEffect(stun(1))], [(hero) => hero.applyEffect(stun(2))]],
  ["ability", [(hero) => hero.learnAbility(new Ability("Jab", 0, 1))], []],
  ["cooldown", [cast(0)], [cast(0), (hero) => hero.endTurn()]],
  [
    "health to come back",
    [(hero) => hero.equip(ring())],
    [(hero) => hero.equip(ring()), (hero) => hero.endTurn()],
  ],
])("deep equality tells two characters apart by their %s", (_, steps, otherSteps) => {
  const [one, other] = [after(...steps), after(...otherSteps)];
  expect(one).not.toEqual(other);
  expect(isDeepStrictEqual(one, other)).toBe(false);
});

test.each([
  ["listeners", [(hero) => hero.onAny(() => {})], []],
  ["what was only read", [(hero) => hero.abilities, (hero) => hero.toJSON()], []],
  ["a wound that healed", [(hero) => hero.takeDamage(14), (hero) => hero.heal(10)], []],
  ["an item tried on", [(hero) => hero.equip(ring()), (hero) => hero.unequip("finger")], []],
  ["an effect that ended", [(hero) => hero.applyEffect(stun(1)), (hero) => hero.endTurn()], []],
  ["the order of items", [(hero) => hero.equip(hat()), (hero) => hero.equip(ring())]],
  ["the order of modifiers", [modify("Gift", "agility"), modify("Hex", "agility"), modify("Hex", "defense")]],
  ["the order of cooldowns", [cast(0), cast(1)]],
])("deep equality ignores %s", (_, steps, otherSteps = steps.toReversed()) => {
  const [one, other] = [after(...steps), after(...otherSteps)];
  expect(one).toStrictEqual(other);
  expect(isDeepStrictEqual(one, other)).toBe(true);
});

test("a loaded character equals the saved one, and not one of another name", () => {
  const hero = after(
    cast(1),
    modify("Gift", "agility"),
    (hero) => hero.equip(ring()),
    (hero) => hero.applyEffect(stun()),
  );
  expect(isDeepStrictEqual(loadParty(saveParty([hero])), [hero])).toBe(true);
  expect(new Warrior("A")).not.toEqual(new Warrior("B"));
});

test("the state is no field: it is not listed, and Object.assign does not share it", () => {
  const [hero, copy] = [Object.assign(new Warrior("A"), { gold: 3 }), new Warrior("B")];
  Object.assign(copy, hero).takeDamage(14);
  expect([Object.keys(copy), copy.name, copy.health, hero.health]).toEqual([["gold"], "B", 140, 150]);
});
