import { expect, test } from "vitest";
import { eventsOf, linesOf, thrownBy } from "../test/helpers.js";
import { Ability, Effect, Mage, Warrior } from "./index.js";

function duel(...abilities) {
  const [mage, warrior] = [new Mage("M"), new Warrior("W")];
  for (const ability of abilities) mage.learnAbility(ability);
  return { mage, warrior, lines: linesOf(mage, warrior) };
}

const stun = new Effect("Stun", { turns: 1, repeat: "refresh", stuns: true });

test("damage gains half the user's intelligence, and the last point of mana can be spent", () => {
  const { mage, warrior, lines } = duel(new Ability("Fireball", 150, 30));
  expect([mage.useAbility(0, warrior), mage.useAbility(0, warrior), mage.mana]).toEqual([36, 0, 0]);
  expect(lines).toEqual([
    "M casts Fireball on W",
    "W takes 36.0 damage (HP 114.0)",
    "M does not have enough mana for Fireball",
  ]);
});

test.each([-1, 1, 0.5])("there is no ability %f", (index) => {
  const { mage, warrior, lines } = duel(new Ability("Spark", 1, 1));
  expect([mage.useAbility(index, warrior), lines]).toEqual([0, [`M has no ability ${index}`]]);
});

test("power is the whole blow, and may read both characters", () => {
  const { mage, warrior } = duel(
    new Ability("Rend", 0, { power: (user, target) => user.level + target.health / 10 }),
  );
  expect(mage.useAbility(0, warrior)).toBe(12);
});

test("a heal strikes no blow, stops at the maximum, and does not reach the defeated", () => {
  const { mage, warrior, lines } = duel(new Ability("Mend", 1, { heal: 25 }));
  warrior.health = 140;
  expect(mage.useAbility(0, warrior)).toBe(0);
  warrior.health = 0;
  mage.useAbility(0, warrior);
  expect(lines.filter((line) => line.startsWith("W"))).toEqual([
    "W regains 10.0 health (HP 150.0)",
    "W is down and cannot be healed",
  ]);
});

test("an ability that revives only heals the living", () => {
  const { mage, warrior } = duel(new Ability("Raise", 1, { revives: true, heal: 40 }));
  warrior.health = 0;
  mage.useAbility(0, warrior);
  expect(warrior.health).toBe(40);
  mage.useAbility(0, warrior);
  expect(warrior.health).toBe(80);
});

test("an ability cures, and applies effects with its user's stats", () => {
  const burn = new Effect("Burn", { turns: 2, repeat: "stack", damagePerTurn: (user) => user.intelligence });
  const { mage, warrior } = duel(new Ability("Wake-up call", 1, { cures: ["Stun"], effects: [burn] }));
  warrior.applyEffect(stun);
  mage.useAbility(0, warrior);
  expect(warrior.effects).toMatchObject([{ name: "Burn", turnsLeft: 2, damagePerTurn: 20 }]);
});

test("a cooldown counts its own user's turns", () => {
  const blast = new Ability("Blast", 0, { damage: 1, cooldown: 2 });
  const { mage, warrior, lines } = duel(blast);
  mage.useAbility(0, warrior);
  expect(blast.refusalFor(warrior)).toBeUndefined();
  warrior.endTurn();
  expect(mage.cooldownOf("Blast")).toBe(2);
  mage.endTurn();
  mage.useAbility(0, warrior);
  mage.endTurn();
  expect(lines.slice(2)).toEqual(["M must wait 1 turn to use Blast", "M can use Blast again"]);
  expect(mage.canUseAbility(0)).toBe(true);
});

test("asking gives the first reason, and changes nothing", () => {
  const { mage, warrior } = duel(new Ability("Doom", 100, { damage: 1, cooldown: 2 }));
  mage.useAbility(0, warrior);
  mage.applyEffect(stun);
  const reasons = [mage.abilityRefusal(1)];
  for (let turn = 0; turn < 3; turn++, mage.endTurn()) reasons.push(mage.abilityRefusal(0));
  expect(reasons).toEqual([
    { reason: "no-ability", index: 1 },
    { reason: "stunned", ability: "Doom" },
    { reason: "cooldown", ability: "Doom", turnsLeft: 1 },
    { reason: "not-enough-mana", ability: "Doom", manaCost: 100, mana: 50 },
  ]);
  const events = eventsOf(mage);
  expect([mage.canUseAbility(0), events]).toEqual([false, []]);
});

test("an amount that is not finite spends nothing and hurts no one", () => {
  const broken = new Effect("Broken", { turns: 1, repeat: "stack", healPerTurn: () => Number.NaN });
  const { mage, warrior, lines } = duel(
    new Ability("Bad", 10, { damage: 5, cooldown: 1, effects: [broken] }),
  );
  expect(thrownBy(() => mage.useAbility(0, warrior))).toMatchObject({
    code: "invalid-argument",
    message: "The healPerTurn of Broken must be a finite number, not NaN.",
  });
  expect([mage.mana, mage.cooldownOf("Bad"), warrior.health, lines]).toEqual([150, 0, 150, []]);
});

test("an ability is frozen, and a subclass may add to it", () => {
  class Drain extends Ability {
    share = 0.5;
    use(user, target) {
      const damage = super.use(user, target);
      user.heal(damage * this.share);
      return damage;
    }
  }
  const drain = new Drain("Drain", 0, 14);
  for (const ability of [drain, new Ability("Spark", 1, 1)]) {
    expect(() => Object.assign(ability, { manaCost: 9 })).toThrow(TypeError);
  }
  const { mage, warrior } = duel(drain);
  mage.health = 1;
  mage.useAbility(0, warrior);
  expect(mage.health).toBe(11);
});

test.each([
  [["A", -1, 1], /manaCost must be at least 0/],
  [["A", 1.5, 1], /manaCost must be a whole number/],
  [["A", 1], /damage must be a number, not undefined/],
  [["A", 1, "5"], /damage must be a number, not "5"/],
  [["A", 1, { heals: 5 }], /cannot have the key "heals"/],
  [["A", 1, { damage: () => 1 }], /A function goes under "power"/],
  [["A", 1, { damage: 1, power: 1 }], /"damage" or "power", not both/],
  [["A", 1, { effects: ["Poison"] }], /must be an Effect/],
])("refuses %j", (args, message) => {
  expect(thrownBy(() => new Ability(...args)).message).toMatch(message);
});
