import fc from "fast-check";
import { expect } from "vitest";
import { Fighter, Weapon } from "../src/index.js";

export function briefDuel(scale = 1) {
  return [
    new Fighter("Aragorn", 120 * scale, new Weapon("son épée Narsil", 6, 18)),
    new Fighter("Ograukh", 140 * scale, new Weapon("sa hache de guerre", 1, 21)),
  ];
}

/** A fighter in one line, with the options of the weapon and of the fighter mixed. */
export function fighter(hitPoints, damage, { name = "F", armour, feminine, ...chances } = {}) {
  return new Fighter(name, hitPoints, Weapon.fromText("", damage, chances), { armour, feminine });
}

/** A generator that gives these numbers, and fails if asked for more. */
export function scripted(...numbers) {
  return () => numbers.shift() ?? expect.unreachable("one draw too many");
}

export function refusal(code, message = /./) {
  return expect.objectContaining({ name: "ArenaError", code, message: expect.stringMatching(message) });
}

export function expectNear(value, expected, error = 1e-9) {
  expect(Math.abs(value - expected), `${value} against ${expected}`).toBeLessThanOrEqual(error * expected);
}

const between = (min, max) => fc.integer({ min, max });

const anyDamage = fc.oneof(
  fc.tuple(between(0, 6), between(0, 12)).map(([min, more]) => `${min}..${min + more}`),
  fc
    .tuple(between(1, 3), between(2, 6), between(0, 4))
    .map(([count, sides, less]) => `${count}d${sides}-${less}`),
  fc.constantFrom("3d4kh2", "2d8kl1+1", "{0:3, 7:1}", "{1:5, 2:1, 11:2}"),
);

/** With misses, critical hits and armour. */
export const anyFighter = fc
  .tuple(
    between(1, 60),
    anyDamage,
    fc.record({
      armour: fc.constantFrom(0, 0, 1, 3),
      feminine: fc.boolean(),
      missChance: fc.constantFrom(0, 0, 0.1, 0.6),
      criticalChance: fc.constantFrom(0, 0.05, 0.5, 1),
      criticalMultiplier: fc.constantFrom(1, 1.15, 1.5, 2, 3),
    }),
  )
  .map((parts) => fighter(...parts));

/** Two fighters whose duel ends. */
export const anyDuel = fc
  .tuple(anyFighter, anyFighter)
  .filter(([one, other]) => one.weapon.maxDamage > other.armour || other.weapon.maxDamage > one.armour)
  .map((pair) => pair.map((one) => one.clone()));
