import { expect, test } from "vitest";
import { eventsOf, linesOf, thrownBy } from "../../test/helpers.js";
import { Effect, Mage, Warrior } from "../index.js";

const poison = (options) => new Effect("Poison", { turns: 3, repeat: "stack", damagePerTurn: 2, ...options });

/** The health lost in each turn, where `turns` says in which of them the effect is applied. */
function losses(effect, turns) {
  const hero = new Warrior("W");
  return [...turns].map((turn) => {
    const before = hero.health;
    if (turn === "x") hero.applyEffect(effect);
    hero.endTurn();
    return before - hero.health;
  });
}

test("an effect acts once for each of its turns, and ignores defense", () => {
  expect(losses(poison(), "x....")).toEqual([2, 2, 2, 0, 0]);
});

test("each stack has its own count", () => {
  expect(losses(poison(), "xx...")).toEqual([2, 4, 4, 2, 0]);
});

test("a stack over the maximum replaces the oldest", () => {
  expect(losses(poison({ maxStacks: 2 }), "xxx...")).toEqual([2, 4, 4, 4, 2, 0]);
});

test("a refresh starts the count over", () => {
  expect(losses(poison({ repeat: "refresh" }), "x.x...")).toEqual([2, 2, 2, 2, 2, 0]);
});

test("regeneration and drain stop at their bounds", () => {
  const hero = Object.assign(new Warrior("W"), { health: 143 });
  const lines = linesOf(hero);
  hero.applyEffect(new Effect("Trance", { turns: 3, repeat: "refresh", healPerTurn: 5, manaPerTurn: -20.9 }));
  for (let turn = 0; turn < 3; turn++) hero.endTurn();
  expect(lines).toEqual([
    "W is under Trance for 3 turns",
    "W regains 5.0 health from Trance (HP 148.0)",
    "W loses 20 mana from Trance (mana 10)",
    "W regains 2.0 health from Trance (HP 150.0)",
    "W loses 10 mana from Trance (mana 0)",
    "W is no longer under Trance",
  ]);
});

test("a stunned mage strikes no blow and regains no mana until the stun ends", () => {
  const [mage, warrior] = [new Mage("M"), new Warrior("W")];
  mage.attack(warrior);
  mage.mana = 0;
  mage.applyEffect(new Effect("Stun", { turns: 1, repeat: "refresh", stuns: true }));
  expect([mage.attack(warrior), mage.attack(warrior), mage.mana]).toEqual([0, 0, 0]);
  mage.endTurn();
  expect([mage.attack(warrior), mage.mana]).toEqual([4, 5]);
});

test("a defeat ends every effect before a later one can heal", () => {
  const hero = new Mage("M");
  hero.applyEffect(poison({ damagePerTurn: 80 }));
  hero.applyEffect(new Effect("Troll Blood", { turns: 9, repeat: "refresh", healPerTurn: 50 }));
  const events = eventsOf(hero);
  hero.endTurn();
  expect(events).toMatchObject([
    { type: "damaged", amount: 80, health: 0, effect: "Poison" },
    { type: "defeated" },
    { type: "effectEnded", effect: "Poison", cause: "defeated" },
    { type: "effectEnded", effect: "Troll Blood", cause: "defeated" },
    { type: "turnEnded" },
  ]);
  expect([hero.applyEffect(poison()), hero.effects]).toEqual([false, []]);
});

test("a blow that nobody hears ends effects too", () => {
  const hero = new Mage("M");
  hero.applyEffect(poison());
  hero.takeDamage(1);
  hero.takeDamage(500);
  expect(hero.effects).toEqual([]);
});

test("removing an effect ends all its stacks and their modifiers", () => {
  const [hero, effect] = [new Warrior("W"), poison({ modifiers: [{ stat: "agility", flat: -3 }] })];
  hero.applyEffect(effect);
  hero.applyEffect(effect);
  expect([hero.agility, hero.removeEffect("Poison"), hero.agility]).toEqual([4, true, 10]);
  expect(hero.removeEffect("Poison")).toBe(false);
});

test.each([
  [{ turns: 0 }, /turns must be at least 1/],
  [{ repeat: undefined }, /repeat must be one of refresh, strongest, stack/],
  [{ repeat: "refresh", maxStacks: 2 }, /"maxStacks" above 1/],
  [{ damagePerTurn: -1 }, /damagePerTurn must be at least 0/],
  [{ stuns: "yes" }, /true or false/],
  [{ duration: 2 }, /the key "duration"/],
])("refuses %j", (options, message) => {
  expect(thrownBy(() => poison(options)).message).toMatch(message);
});
