import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { anyDuel } from "../../test/fighters.js";
import { blowOf } from "../blow.js";
import { parseDamage } from "../damage/notation.js";
import { rollsOf } from "../damage/rolls.js";
import { duelOdds, Fighter, oddsTable, Weapon } from "../index.js";
import { bestPace } from "./first-look.js";
import { paceOf } from "./work.js";

vi.mock("../damage/rolls.js", { spy: true });

const giant = (name, hitPoints, options) =>
  new Fighter(name, hitPoints, Weapon.fromDice("", "1000d20", options));

test.each([
  [1e6, {}, /too large for exact odds/],
  [50_000, {}, /too large for exact odds/],
  [20_000, { missChance: 0.999999 }, /100,000 rounds/],
])(
  "1000d20 with %i hit points and %j is refused before its chances are known",
  (hitPoints, options, says) => {
    vi.mocked(rollsOf).mockClear();
    const pair = [giant("A", hitPoints, options), giant("B", hitPoints, options)];
    expect(() => duelOdds(...pair)).toThrow(says);
    expect(() => oddsTable(pair)).toThrow(says);
    expect(rollsOf).not.toHaveBeenCalled();
  },
);

test("a large sum is let through when the duel is short, or stuck", () => {
  const knight = (name, armour) => new Fighter(name, 5, Weapon.fromDice("", "60d20"), { armour });
  expect(duelOdds(knight("A", 0), knight("B", 0)).expectedRounds).toBeCloseTo(1, 12);
  expect(oddsTable([knight("A", 1200), knight("B", 1200)]).expectedRounds[0][1]).toBe(Infinity);
});

test("the best pace never makes for more work than the real one", () => {
  fc.assert(
    fc.property(anyDuel, ([one, other]) => {
      const best = bestPace(one, parseDamage(one.weapon.damage), other);
      const real = paceOf(blowOf(one.weapon, other.armour, other.hitPoints));
      expect([best.blow.least, best.blow.most]).toEqual([real.blow.least, real.blow.most]);
      expect(best.blow.mean).toBeGreaterThanOrEqual(real.blow.mean * (1 - 1e-12));
      expect(best.passes).toBeLessThanOrEqual(real.passes);
    }),
    { numRuns: 1000 },
  );
});
