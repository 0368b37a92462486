import fc from "fast-check";
import { expect, test } from "vitest";
import { convolve } from "../odds/convolve.js";
import { clamped } from "./run.js";

const between = (min, max) => fc.integer({ min, max });
const valuesOf = ({ first, step, count }) =>
  Array.from({ length: count }, (_, index) => first + index * step);

// A chance of `count` gives each value a weight of 1, so that every sum below is exact.
const anyRun = (least) =>
  fc
    .record({ first: between(least, 20), step: between(1, 7), count: between(1, 12) })
    .map((run) => ({ ...run, chance: run.count }));

test("convolve adds each value of a run to each total", () => {
  const weights = fc.array(between(0, 999), { minLength: 1, maxLength: 80, size: "max" });
  fc.assert(
    fc.property(weights, between(0, 9), anyRun(0), between(1, 150), (window, low, run, length) => {
      const source = Float64Array.from([...new Array(low).fill(0), ...window]);
      const expected = new Float64Array(length);
      source.forEach((weight, total) => {
        for (const value of valuesOf(run)) if (total + value < length) expected[total + value] += weight;
      });
      const target = new Float64Array(length);
      convolve(source, low, source.length - 1, run, target);
      expect(target).toEqual(expected);
    }),
    { numRuns: 500 },
  );
});

test("clamped moves what lies outside to the bounds", () => {
  fc.assert(
    fc.property(anyRun(-30), between(1, 40), (run, ceiling) => {
      const listed = clamped([run], ceiling).flatMap((part) =>
        valuesOf(part).flatMap((value) => new Array(Math.round(part.chance / part.count)).fill(value)),
      );
      expect(listed).toEqual(valuesOf(run).map((value) => Math.min(ceiling, Math.max(0, value))));
    }),
  );
});
