// Limits are judged on rough figures, so that a refusal never waits for the chances of a large sum of dice.
import { ArenaError } from "./arena-error.js";
import { grouped } from "./checks.js";
import { runsWithin } from "./damage/rolls.js";
import { type BySide, both, type Duellist, opponentOf, titleOf } from "./duel.js";
import { type Pace, paceOf } from "./pace.js";

/** One way to measure work against the limits. */
export interface Gauge {
  /** The operations that a weapon's chances may take. Beyond that they are sketched. */
  readonly budget: number;
  /** Multiplies every limit. */
  readonly leeway: number;
}

const MAX_ESTIMATED_ROUNDS = 100_000;

/** Decides whether work starts. Its budget covers `100d20`, and takes a few milliseconds. */
export const ROUGH: Gauge = { budget: 250_000, leeway: 1 };

/** Gives up work that was let in, if it turns out to be far past the limits. */
export const EXACT: Gauge = { budget: Infinity, leeway: 4 };

/** Runs a check of the limits on rough figures, and only then on exact ones. */
export function admit<Result>(check: (gauge: Gauge) => Result): Result {
  check(ROUGH);
  return check(EXACT);
}

export function pacesOf(duel: BySide<Duellist>, { budget }: Gauge): BySide<Pace> {
  return both((side) => {
    const { weapon } = duel[side];
    const { armour, hitPoints } = duel[opponentOf(side)];
    return paceOf(weapon, runsWithin(weapon, budget), armour, hitPoints);
  });
}

/** Refuses a duel that is too long to play out, and otherwise gives a rough number of rounds. */
export function requireShort(duel: BySide<Duellist>, paces: BySide<Pace>, { leeway }: Gauge): number {
  const { fighter1, fighter2 } = duel;
  const rounds =
    2 * Math.min(fighter2.hitPoints / paces.fighter1.mean, fighter1.hitPoints / paces.fighter2.mean);
  if (rounds <= MAX_ESTIMATED_ROUNDS * leeway) return rounds;
  const limit = grouped(MAX_ESTIMATED_ROUNDS);
  throw new ArenaError("limit-exceeded", `${titleOf(duel)} would last more than ${limit} rounds, the limit.`);
}
