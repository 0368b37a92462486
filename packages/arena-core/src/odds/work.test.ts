import fc from "fast-check";
import { expect, test } from "vitest";
import { anyDuel } from "../../test/fighters.js";
import { requireDuel } from "../duel.js";
import { ROUGH } from "../gauge.js";
import { startRace } from "./start-race.js";
import { requireComputableDuel } from "./work.js";

test("no race outlasts the bound on which it was accepted", () => {
  fc.assert(
    fc.property(anyDuel, fc.constantFrom("coin", "fighter1", "fighter2"), (duel, starter) => {
      const maxBlows = requireComputableDuel(requireDuel(...duel), ROUGH);
      const { race, onslaughts } = startRace(requireDuel(...duel), starter);
      while (race.advance());
      expect(onslaughts.fighter1.blows).toBeLessThanOrEqual(maxBlows);
    }),
    { numRuns: 300 },
  );
});
