import fc from "fast-check";
import { expect, test } from "vitest";
import { dice, histogram } from "./index.js";

test("few totals get a bar each, shared by the rolls", () => {
  expect(histogram(["1d2", dice("1d2+1")])).toEqual([
    { from: 1, to: 1, chances: [0.5, 0] },
    { from: 2, to: 2, chances: [0.5, 0.5] },
    { from: 3, to: 3, chances: [0, 0.5] },
  ]);
});

test("many totals are grouped in round steps", () => {
  const bars = histogram(["d%", "1d3"], { bars: 5 });
  expect(bars).toEqual([
    { from: 1, to: 50, chances: [expect.closeTo(0.5, 12), 1] },
    { from: 51, to: 100, chances: [expect.closeTo(0.5, 12), 0] },
  ]);
});

test("the bars are never too many, and hold 99.9% of each roll", () => {
  const rolls = fc.array(fc.constantFrom("7", "4dF", "100d6", "3d6!", "1d6/1d20", "-1d%", "1d1000*7"), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(rolls, fc.integer({ min: 2, max: 60 }), (texts, most) => {
      const bars = histogram(texts, { bars: most });
      expect(bars.length).toBeLessThanOrEqual(most);
      for (const index of texts.keys())
        expect(bars.reduce((sum, { chances }) => sum + chances[index], 0)).toBeGreaterThan(0.99899);
    }),
    { numRuns: 60 },
  );
});

test.each([[[]], ["2d6"], [["2d6"], { bars: 1 }]])("refuses %j, %j", (rolls, options) => {
  expect(() => histogram(rolls, options)).toThrow(expect.objectContaining({ code: "invalid-argument" }));
});
