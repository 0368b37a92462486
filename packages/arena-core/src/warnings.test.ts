import { expect, test } from "vitest";
import { parseFighter, warningsAbout } from "./index.js";

const about = (...lines) => warningsAbout(lines.map((line) => parseFighter(line)));

test("names those who lack their half of another's d20 attack", () => {
  expect(about("A,9,1d6,hit=+3,ac=12", "B,9,1d6", "C,9,1d6,ac=9")).toEqual([
    "No ac is given for B, so it is 10.",
    "No hit is given for B, C, so their blows ignore ac.",
  ]);
});

test("says nothing of a plain duel, nor of a dummy that strikes no blow", () => {
  expect(about("A,9,1d6", "B,9,1d6")).toEqual([]);
  expect(about("A,9,1d6,hit=+3", "Dummy,9,0,ac=15")).toEqual([]);
});
