import fc from "fast-check";
import { expect, test } from "vitest";
import { anyDuel, briefDuel, expectNear, fighter, refusal } from "../../test/fighters.js";
import { duelOdds, simulate } from "../index.js";
import { deviationsFor, wilsonInterval } from "./interval.js";

test("agrees with the exact odds", () => {
  const duels = 10_000;
  fc.assert(
    fc.property(anyDuel, fc.constantFrom("coin", "fighter1", "fighter2"), fc.nat(), (duel, starter, seed) => {
      const { fighter1Wins: chance, expectedRounds, rounds } = duelOdds(...duel, { starter });
      const variance = rounds.reduce((sum, share, round) => sum + share * (round - expectedRounds) ** 2, 0);
      const result = simulate(...duel, { duels, seed, starter });
      const slack = (spread) => 4.5 * Math.sqrt(spread / duels) + 4 / duels;
      expect(Math.abs(result.fighter1Wins - chance)).toBeLessThan(slack(chance * (1 - chance)));
      expect(Math.abs(result.expectedRounds - expectedRounds)).toBeLessThan(slack(variance));
      expectNear(result.fighter1Wins + result.fighter2Wins, 1);
    }),
  );
});

test("sees a blow far rarer than one in a thousand", () => {
  const duel = [fighter(1, "{0:9999, 1:1}"), fighter(1, "1")];
  expectNear(simulate(...duel, { duels: 4e6, seed: 1, starter: "fighter1" }).fighter1Wins, 1e-4, 0.2);
});

test("repeats for a seed, differs for another, and wounds no one", () => {
  const duel = briefDuel();
  const [first, again, other] = [1, "1", 2].map((seed) => simulate(...duel, { seed }));
  expect(again).toEqual(first);
  expect(other.expectedRounds).not.toBe(first.expectedRounds);
  expect([first.duels, ...duel.map(({ hitPoints }) => hitPoints)]).toEqual([10_000, 120, 140]);
});

test("takes its randomness from the caller's generator", () => {
  const [first, again, other] = [0, 0, 0.5].map((drawn) => simulate(...briefDuel(), { random: () => drawn }));
  expect(again).toEqual(first);
  expect(other.expectedRounds).not.toBe(first.expectedRounds);
  expectNear(first.fighter1Wins, 0.3676, 0.06);
});

test("the interval holds the true chance as often as it says", () => {
  const duel = briefDuel();
  const intervals = Array.from(
    { length: 1000 },
    (_, seed) => simulate(...duel, { duels: 400, confidence: 0.8, seed }).interval,
  );
  const held = intervals.filter(({ fighter1: { low, high } }) => low <= 0.3676037 && 0.3676037 <= high);
  expectNear(held.length, 800, 0.06);
});

test("the interval is Wilson's, and stays open when one side wins every duel", () => {
  expectNear(deviationsFor(0.95), 1.959963984540054);
  expectNear(deviationsFor(0.999999), 4.891638475698, 1e-8);
  expect(wilsonInterval(8, 10, 1.96)).toEqual({
    low: expect.closeTo(0.4902, 4),
    high: expect.closeTo(0.9433, 4),
  });
  expect(simulate(fighter(9, "9"), fighter(9, "0"), { duels: 100 }).interval).toEqual({
    fighter1: { low: expect.closeTo(0.963, 3), high: 1 },
    fighter2: { low: 0, high: expect.closeTo(0.037, 3) },
  });
});

test("stops at the wanted precision, sooner for a lopsided duel", () => {
  const even = simulate(fighter(50, "d6"), fighter(50, "d6"), { precision: 0.005, seed: 1 });
  const lopsided = simulate(fighter(50, "d6"), fighter(30, "d6"), { precision: 0.005, seed: 1 });
  for (const { low, high } of [even.interval.fighter1, lopsided.interval.fighter1]) {
    expect(high - low).toBeLessThanOrEqual(0.01);
  }
  expectNear(even.duels, 38_415, 0.02);
  expect(lopsided.duels).toBeLessThan(5000);
});

test("takes more hit points than the exact odds do", () => {
  const titan = fighter(1e10, "0..1000000000");
  expectNear(simulate(titan, titan, { seed: 1 }).fighter1Wins, 0.5, 0.05);
});

test.each([
  [{ duels: 0 }, "invalid-argument"],
  [{ duels: 1.5 }, "invalid-argument"],
  [{ duels: 10, precision: 0.1 }, "invalid-argument"],
  [{ precision: 0 }, "invalid-argument"],
  [{ confidence: 95 }, "invalid-argument"],
  [{ trials: 10 }, "invalid-argument"],
  [{ duels: 1e12 }, "limit-exceeded"],
  [{ precision: 0.000001 }, "limit-exceeded"],
])("refuses %j", (options, code) => {
  expect(() => simulate(...briefDuel(), options)).toThrow(refusal(code));
});
