import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGame } from "../../test/any-game.js";
import { seededRandom } from "../index.js";

const forAnyGame = (numRuns, check) => fc.assert(fc.property(anyGame, check), { numRuns });

test("chances agree with a list of every way in which the dice can fall", () => {
  forAnyGame(300, ({ made, ways }) => {
    const byTotal = (entries) =>
      Object.fromEntries(entries.map(([total, chance]) => [JSON.stringify(total), chance]));
    const computed = made.chances().map(({ total, chance }) => [total, chance]);
    expect(computed).toHaveLength(ways.length);
    expect(byTotal(computed)).toEqual(
      byTotal(ways.map(([total, chance]) => [total, expect.closeTo(chance, 12)])),
    );
    expect(made.chanceOf(ways[0][0])).toBeCloseTo(ways[0][1], 12);
  });
});

test("rolls agree with the chances", () => {
  const ROLLS = 1000;
  forAnyGame(60, ({ made }) => {
    const random = seededRandom(made.notation);
    const chances = made.chances();
    const counts = new Map(chances.map(({ total }) => [JSON.stringify(total), 0]));
    for (let roll = 0; roll < ROLLS; roll++) {
      const key = JSON.stringify(made.rollTotal(random));
      counts.set(key, counts.get(key) + 1);
    }
    expect(counts.size).toBe(chances.length);
    let gap = 0;
    for (const { total, chance } of chances) {
      gap += counts.get(JSON.stringify(total)) / ROLLS - chance;
      // By the Dvoretzky-Kiefer-Wolfowitz inequality, fair rolls stray this far less than once in ten million.
      expect(Math.abs(gap)).toBeLessThan(3 / Math.sqrt(ROLLS));
    }
  });
});

test("a seed repeats a roll, with its faces or without", () => {
  forAnyGame(200, ({ made }) => {
    const roll = made.roll({ seed: 5 });
    expect(made.rollTotal(seededRandom(5))).toEqual(roll.total);
    expect(`${roll}`.endsWith(` = ${JSON.stringify(roll.total)}`)).toBe(true);
  });
});
