import { dice, seededRandom } from "@arena/dice";
import { expect, test } from "vitest";
import { turnkit } from "./turnkit.js";

const run = (...args) => turnkit(["dice", ...args]);
const jsonLines = (...args) =>
  run(...args, "--json")
    .stdout.trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("one seed gives a series of rolls, as the library makes them", () => {
  const random = seededRandom(7);
  const rolls = ["4d6kh3", "1d8-2", "4d6kh3", "1d8-2"].map((text) => dice(text).roll({ random }));
  const args = ["4d6kh3", "1d8 + STR", "--var", "STR=-2", "--times", "2", "--seed", "7"];
  expect(run(...args)).toEqual({ status: 0, stdout: `${rolls.join("\n")}\n`, stderr: "" });
  expect(jsonLines(...args)).toEqual(rolls.map((roll) => ({ ...roll })));
});

test("without a seed, rolls differ", () => {
  expect(run("50d100").stdout).not.toBe(run("50d100").stdout);
});

test("the histogram of one roll", () => {
  expect(run("2d2/2", "--chances").stdout).toBe(`Dice   Mean  Deviation  Min  Median  Max
2d2/2  1.50       0.35    1     1.5    2

Total  Chance  At least
    1  25.00%      100%  ${"#".repeat(20)}
  1.5  50.00%    75.00%  ${"#".repeat(40)}
    2  25.00%    25.00%  ${"#".repeat(20)}
`);
});

test("many totals are grouped in round steps", () => {
  const rows = run("d%", "--chances").stdout.match(/^ *\d+\.\.\d+ +5\.00%/gm);
  expect(rows).toHaveLength(20);
  expect(rows[19]).toBe("96..100   5.00%");
});

test.each([
  [["100d6"]],
  [["2d6", "1d12"]],
  [["7d10!!kh3", "1d6/1d20", "4dF"]],
  [["d4", "d6", "d8", "d%"]],
  [["7"]],
])("the chances of %j fit a terminal", (args) => {
  const { status, stdout } = run(...args, "--chances");
  const lines = stdout.split("\n");
  expect(status).toBe(0);
  expect(lines.filter((line) => line.length > 80 || line.includes("NaN"))).toEqual([]);
  expect(lines.length).toBeLessThan(55);
});

test("chances as JSON", () => {
  const [, second, third] = jsonLines("1d4", "1d2", "1d6!", "--chances");
  expect(second).toEqual({
    notation: "1d2",
    mean: 1.5,
    deviation: 0.5,
    min: 1,
    median: 1,
    max: 2,
    againstFirst: { higher: 0.125, equal: 0.25, lower: 0.625 },
    chances: [
      { total: 1, chance: 0.5, atLeast: 1 },
      { total: 2, chance: 0.5, atLeast: 0.5 },
    ],
  });
  expect(third.max).toBeNull();
  expect(jsonLines("-1d4", "--at-least", "-1")).toEqual([{ notation: "-1d4", atLeast: -1, chance: 0.25 }]);
});

test("a fault in the dice is marked, and nothing is rolled", () => {
  const { status, stdout, stderr } = run("1d6", "1d8 + STR");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain("\n  1d8 + STR\n        ^^^\nGive it one with --var STR=NUMBER.");
});

test.each([
  [[], "DICE is missing"],
  [["2d6", "+", "3"], "in quotes"],
  [["2d6", "-1"], "in quotes"],
  [["2d6", "[fire]"], "in quotes"],
  [["2d6", ">=7"], "in quotes"],
  [["2d6", "--chances", "--times", "2"], "--chances and --times do not go together"],
  [["2d6", "--at-least", "high"], "--at-least takes a number"],
  [["2d6", "--var", "STR"], "NAME=NUMBER"],
  [["2d6", "--var", "A=1", "--var", "A=2"], "A is given twice"],
])("%j is a wrong command line", (args, message) => {
  expect(run(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
