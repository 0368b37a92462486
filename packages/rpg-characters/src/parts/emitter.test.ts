import { expect, test } from "vitest";
import { eventsOf, linesOf, thrownBy } from "../../test/helpers.js";
import { Effect, Mage, Rogue, Warrior } from "../index.js";

const poison = new Effect("Poison", { turns: 5, repeat: "stack", damagePerTurn: 100 });

function defeatsOf(hero) {
  const calls = [];
  hero.on("defeated", (...args) => calls.push(args));
  return calls;
}

test("an event is frozen data", () => {
  const [warrior, rogue] = [new Warrior("W"), new Rogue("R")];
  const events = eventsOf(warrior, rogue);
  warrior.attack(rogue);
  expect(events).toStrictEqual([
    { type: "attackMade", character: "W", target: "R" },
    { type: "damaged", character: "R", amount: 16, health: 84, attacker: "W" },
  ]);
  expect(events.every(Object.isFrozen)).toBe(true);
});

test.each([
  ["a blow", (hero) => hero.takeDamage(500)],
  ["an assignment", (hero) => Object.assign(hero, { health: 0 })],
  ["two poisons", (hero) => [hero.applyEffect(poison), hero.applyEffect(poison), hero.endTurn()]],
])("defeated fires once for %s, and again after a revival", (_, kill) => {
  const hero = new Mage("M");
  const calls = defeatsOf(hero);
  kill(hero);
  kill(hero);
  expect(calls).toEqual([["M"]]);
  hero.levelUp();
  kill(hero);
  expect(calls).toEqual([["M"], ["M"]]);
});

test("a listener may finish off its own character, however many blows that takes", () => {
  const hero = Object.assign(new Mage("M"), { maxHealth: 50_000, health: 50_000 });
  const calls = defeatsOf(hero);
  hero.on("damaged", () => hero.isAlive() && hero.takeDamage(1));
  hero.takeDamage(1);
  expect([hero.health, calls]).toEqual([0, [["M"]]]);
});

test("a counterattack is told after the blow, whoever subscribed first", () => {
  const [warrior, rogue] = [new Warrior("W"), new Rogue("R")];
  rogue.on("damaged", () => rogue.attack(warrior));
  const lines = linesOf(warrior, rogue);
  warrior.attack(rogue);
  expect(lines).toEqual([
    "W attacks R",
    "R takes 16.0 damage (HP 84.0)",
    "R attacks W",
    "W takes 14.6 damage (HP 135.4)",
  ]);
});

test("a later listener hears of a defeat before the revival that it caused", () => {
  const [hero, heard] = [new Mage("M"), []];
  hero.on("defeated", () => hero.revive(5));
  for (const type of ["revived", "defeated", "damaged"]) hero.on(type, () => heard.push(type));
  hero.takeDamage(500);
  expect([heard, hero.health]).toEqual([["damaged", "defeated", "revived"], 5]);
});

test("a listener may unsubscribe itself or another, and subscribe for later events", () => {
  const [hero, heard] = [new Mage("M"), []];
  const stopFirst = hero.on("damaged", () => {
    heard.push("first");
    stopFirst();
    stopSecond();
    hero.on("damaged", () => heard.push("new"));
  });
  const stopSecond = hero.on("damaged", () => heard.push("second"));
  hero.on("damaged", () => heard.push("third"));
  hero.takeDamage(1);
  hero.takeDamage(1);
  expect(heard).toEqual(["first", "third", "third", "new"]);
});

test("a listener that throws hides the defeat from no other", () => {
  const hero = new Mage("M");
  hero.onAny(() => {
    throw new Error("mine");
  });
  const calls = defeatsOf(hero);
  expect([thrownBy(() => hero.takeDamage(500)).message, calls]).toEqual(["mine", [["M"]]]);
});

test("listeners that answer each other for ever are stopped", () => {
  const [a, b] = [new Mage("A"), new Mage("B")];
  const stop = a.on("damaged", () => b.takeDamage(1));
  b.on("damaged", () => a.takeDamage(1));
  expect(thrownBy(() => a.takeDamage(1)).code).toBe("limit-exceeded");
  stop();
  expect(a.takeDamage(1)).toBe(1);
});

/** Characters of whom each, when hurt, hurts the next. */
function chainOf(length) {
  const chain = Array.from({ length }, (_, n) => new Mage(`M${n}`));
  chain.forEach((hero, n) => {
    hero.on("damaged", () => chain[n + 1]?.takeDamage(1));
  });
  return chain;
}

test("a chain of listeners runs through any number of characters, in order", () => {
  const chain = chainOf(20_000);
  const events = eventsOf(...chain);
  chain[0].takeDamage(1);
  expect(events.map(({ character }) => character)).toEqual(chain.map(({ name }) => name));
});

test("an error at the end of a long chain reaches the caller", () => {
  const chain = chainOf(2000);
  chain.at(-1).on("damaged", () => {
    throw new Error("mine");
  });
  expect(() => chain[0].takeDamage(1)).toThrow("mine");
});

test.each([0, 1000])(
  "a long chain that leads back to character %i is stopped, and leaves no event behind",
  (start) => {
    const chain = chainOf(2000);
    const stop = chain.at(-1).on("damaged", () => chain[start].takeDamage(1));
    expect(thrownBy(() => chain[0].takeDamage(1)).code).toBe("limit-exceeded");
    stop();
    const events = eventsOf(...chain);
    for (const hero of chain) hero.endTurn();
    expect(events.filter(({ type }) => type !== "turnEnded")).toEqual([]);
  },
);

test("one function may be subscribed thousands of times, and each stop ends one subscription", () => {
  const hero = new Mage("M");
  let calls = 0;
  const count = () => calls++;
  const stops = Array.from({ length: 20_000 }, () => hero.onAny(count));
  for (const stop of [...stops.slice(3), ...stops.slice(3)]) stop();
  hero.takeDamage(1);
  expect(calls).toBe(3);
});
