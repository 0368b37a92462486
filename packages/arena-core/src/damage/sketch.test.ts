import { expect, test } from "vitest";
import { parseDamage } from "./notation.js";

const meanOf = (runs, of) =>
  runs.reduce((sum, { first, count, chance }) => {
    const values = Array.from({ length: count }, (_, offset) => of(first + offset));
    return sum + (chance * values.reduce((total, value) => total + value)) / count;
  }, 0);

test.each([
  "200d20",
  "2d5000",
  "100d6kh50",
  "100d6kl1",
  "30d100kh3",
  "20d20kl5",
  "50d8-9d30kh4+7",
  "d900+99d2",
  "9d1",
])("the sketch of %s has its mean, and about its variance", (text) => {
  const damage = parseDamage(text);
  const [real, sketch] = [damage.runs(), damage.sum.sketch()];
  const mean = meanOf(real, (total) => total);
  const variance = meanOf(real, (total) => (total - mean) ** 2);
  expect(sketch.length).toBeLessThanOrEqual(48);
  expect(meanOf(sketch, () => 1)).toBeCloseTo(1, 12);
  expect(meanOf(sketch, (total) => total)).toBeCloseTo(mean, 2);
  expect(Math.abs(meanOf(sketch, (total) => (total - mean) ** 2) - variance)).toBeLessThan(
    0.1 * variance + 0.01,
  );
});
