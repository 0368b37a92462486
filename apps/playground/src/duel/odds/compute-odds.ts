import { duelOdds, type HistogramBar, histogram, restoreFighter } from "@arena/core";
import type { Duel } from "../duel.js";

/** What the page shows of a duel's odds. */
export interface Odds {
  readonly sides: readonly {
    readonly name: string;
    readonly chance: number;
    /** On average, after misses and armour. */
    readonly damagePerTurn: number;
    /** On average, in the duels that they win. */
    readonly hitPointsLeft: number | undefined;
  }[];
  readonly expectedRounds: number;
  readonly lengths: readonly HistogramBar[];
}

/** May take seconds. Throws for a stalemate, or a duel past the library's limits. */
export function computeOdds(duel: Duel): Odds {
  const odds = duelOdds(restoreFighter(duel.fighter1), restoreFighter(duel.fighter2), {
    starter: duel.starter,
  });
  return {
    sides: (["fighter1", "fighter2"] as const).map((side) => ({
      name: duel[side].name,
      chance: odds[`${side}Wins`],
      damagePerTurn: odds.damagePerTurn[side],
      hitPointsLeft: odds.expectedHitPointsLeft[side],
    })),
    expectedRounds: odds.expectedRounds,
    lengths: histogram(odds.rounds, { bars: 36 }),
  };
}
