import { expect, test } from "vitest";
import { dice } from "../index.js";

const FACES = [1, 2, 3, 4, 5, 6];
/** The 20 ways in which three d6 can all differ, each in rising order. */
const HANDS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => [a, b, c]))).filter(
  ([a, b, c]) => a < b && b < c,
);

test.each([
  ["3d6u", ([a, b, c]) => a + b + c],
  ["3d6ukh2", ([, b, c]) => b + c],
  ["3d6udh1dl1", ([, b]) => b],
  ["3d6>=4f=1u", (hand) => hand.filter((face) => face >= 4).length - Number(hand[0] === 1)],
])("%s has the chances of its hands", (text, totalOf) => {
  const totals = HANDS.map(totalOf);
  const expected = [...new Set(totals)]
    .sort((a, b) => a - b)
    .map((total) => ({
      total,
      chance: expect.closeTo(totals.filter((each) => each === total).length / 20, 12),
    }));
  const unique = dice(text);
  expect(unique.chances()).toEqual(expected);
  expect([unique.min, unique.max]).toEqual([Math.min(...totals), Math.max(...totals)]);
});

test("as many unique dice as sides show every face, twice in a critical hit", () => {
  expect(dice("6d6u").rollTotal()).toBe(21);
  expect(dice("6d6u").critical().chances()).toEqual([{ total: 42, chance: 1 }]);
});
