import { expect, test } from "vitest";
import { SeededLuck } from "../luck.js";
import { differencesOf } from "./difference.js";

const luck = new SeededLuck({ seed: "differences", draws: 0 });
const draws = (count) => Array.from({ length: count }, () => luck.random());

/** Battles that are won when their draw is under the chance: in one round and unhurt, where a loss takes two. */
function figuresOf(drawn, chance) {
  const heroesWin = drawn.map((draw) => Number(draw < chance));
  return { heroesWin, rounds: heroesWin.map((won) => 2 - won), healthShare: heroesWin };
}

test.each([
  [0.7, 0.6],
  [0.5, 0.52],
])("from %d to %d, about 95% of the intervals cover the known differences", (from, to) => {
  const results = Array.from({ length: 300 }, () => draws(400)).map((drawn) =>
    differencesOf(figuresOf(drawn, from), figuresOf(drawn, to)),
  );
  for (const [figure, truth] of Object.entries({
    heroesWin: to - from,
    rounds: from - to,
    healthShare: to - from,
  })) {
    const covering = results.filter(
      ({ [figure]: { interval } }) => interval.low <= truth && truth <= interval.high,
    );
    expect(Math.abs(covering.length / 300 - 0.95)).toBeLessThan(0.04);
  }
});

test("other luck at the same chance is noise, about 95% of the time", () => {
  const results = Array.from({ length: 400 }, () =>
    differencesOf(figuresOf(draws(100), 0.5), figuresOf(draws(100), 0.5)),
  );
  expect(Math.abs(results.filter(({ heroesWin }) => heroesWin.isNoise).length / 400 - 0.95)).toBeLessThan(
    0.04,
  );
});
