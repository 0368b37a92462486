import { expect, test } from "vitest";
import { Dice } from "../dice.js";
import { describeScore, sequentialTest } from "./standings.js";

/** A match in which six games in ten are drawn, and the first engine takes `share` of the points. */
function verdictOfMatch(dice, share, gain) {
  const game = () => (dice.fraction() < 0.6 ? 0.5 : Number(dice.fraction() < (share - 0.3) / 0.4));
  const openings = [];
  for (;;) {
    openings.push([game(), game()]);
    const verdict = sequentialTest(openings, gain);
    if (verdict !== "undecided") return verdict;
  }
}

test.each([
  [0.5, "stronger"],
  [0.5573, "no stronger"], // 40 Elo
])(
  "at a true share of %f, a sequential test for 40 Elo says %s about one time in twenty",
  (share, mistake) => {
    const dice = new Dice(1);
    const verdicts = Array.from({ length: 200 }, () => verdictOfMatch(dice, share, 40));
    const mistakes = verdicts.filter((verdict) => verdict === mistake).length;
    expect(mistakes).toBeGreaterThan(0);
    expect(mistakes).toBeLessThan(20);
  },
);

test("a few openings decide nothing, however they went", () => {
  expect(sequentialTest(Array(5).fill([1, 1]), 20)).toBe("undecided");
});

test("an opening that each engine wins once adds nothing to the margin", () => {
  expect(describeScore(Array(10).fill([1, 0]))).toBe("+10 =0 -10: 50.0% ± 0.0, 0 Elo");
});
