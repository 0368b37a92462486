import fc from "fast-check";
import { expect, test } from "vitest";
import { anyDuel } from "../../test/fighters.js";
import { duelOdds, histogram } from "../index.js";

test("groups values, and leaves out the far ends", () => {
  expect(histogram([0.0001, 0.125, 0.125, 0.25, 0.25, 0.25, 0, 0.0001], { bars: 3 })).toEqual([
    { from: 1, to: 2, chance: 0.25 },
    { from: 3, to: 4, chance: 0.5 },
    { from: 5, to: 6, chance: 0.25 },
  ]);
});

test("a bar is certain only if a value is", () => {
  expect(histogram([0, 1])).toEqual([{ from: 1, to: 1, chance: 1 }]);
  expect(histogram([0.5, 0.5, 1e-30], { bars: 1 })[0].chance).toBeLessThan(1);
});

test("nothing gives no bars", () => {
  expect([histogram([]), histogram([0, 0])]).toEqual([[], []]);
});

test("the bars are few, and cover 99.9%", () => {
  fc.assert(
    fc.property(anyDuel, fc.integer({ min: 1, max: 20 }), (duel, bars) => {
      const result = histogram(duelOdds(...duel).rounds, { bars });
      return result.length <= bars && result.reduce((sum, { chance }) => sum + chance, 0) >= 0.999;
    }),
  );
});
