import fc from "fast-check";
import { expect, test } from "vitest";
import { anyDuel } from "../test/fighters.js";
import { blowOf } from "./blow.js";
import { runsWithin } from "./damage/rolls.js";
import { lastOf } from "./damage/run.js";
import { paceOf } from "./pace.js";

test("a pace sums up the real blow, but for the rounding of critical hits", () => {
  fc.assert(
    fc.property(anyDuel, ([{ weapon }, { armour, hitPoints }]) => {
      const { least, most, runs } = blowOf(weapon, armour, hitPoints);
      const mean = runs.reduce((sum, run) => sum + (run.chance * (run.first + lastOf(run))) / 2, 0);
      const rounding = Number.isInteger(weapon.criticalMultiplier) ? 0 : weapon.criticalChance / 2;
      const pace = paceOf(weapon, runsWithin(weapon, Infinity), armour, hitPoints);
      expect(pace).toMatchObject({ least, most });
      expect(Math.abs(pace.mean - mean)).toBeLessThanOrEqual(rounding + 1e-12);
    }),
    { numRuns: 1000 },
  );
});
