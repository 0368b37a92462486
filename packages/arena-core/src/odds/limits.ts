// The limits on odds, tables, balancing and simulations.
import type { Blow } from "../blow.js";
import { grouped, refuseOverLimit } from "../checks.js";
import { attacksOf, type BySide, type Duellist, MAX_ROUNDS, titleOf } from "../duel.js";

/** For the odds of one duel, or for one simulation. */
export const MAX_STEPS = 2e10;
export const MAX_TABLE_STEPS = 4e11;
/** Exact odds keep a chance in memory for each hit point. */
const MAX_HIT_POINTS = 4_000_000;

/** Counts the work of one call, each piece before it is done. A step updates a chance, or simulates a round. */
export class WorkLimit {
  readonly #maxSteps: number;
  readonly #problem: string;
  readonly #advice: string;
  #steps = 0;

  constructor(maxSteps: number, problem: string, advice: string) {
    this.#maxSteps = maxSteps;
    this.#problem = problem;
    this.#advice = advice;
  }

  count(steps: number): void {
    this.#steps += steps;
    if (this.#steps <= this.#maxSteps) return;
    const reason = `it takes more than ${grouped(this.#maxSteps)} steps`;
    refuseOverLimit(`${this.#problem}: ${reason}. ${this.#advice}.`, this.#maxSteps);
  }
}

export function requireFewHitPoints({ name, hitPoints }: Duellist): void {
  if (hitPoints <= MAX_HIT_POINTS) return;
  const limit = `exact odds allow at most ${grouped(MAX_HIT_POINTS)}`;
  refuseOverLimit(`${name} has ${grouped(hitPoints)} hit points, and ${limit}.`, MAX_HIT_POINTS);
}

/** How many turns each side takes if all blows deal their mean damage. Refuses a duel that is then too long. */
export function requireUsualTurns(duel: BySide<Duellist>, blows: BySide<Blow>): number {
  const [attacks1, attacks2] = [duel.fighter1, duel.fighter2].map(attacksOf);
  const usual = Math.min(
    duel.fighter2.hitPoints / (attacks1 * blows.fighter1.mean),
    duel.fighter1.hitPoints / (attacks2 * blows.fighter2.mean),
  );
  if ((attacks1 + attacks2) * usual <= MAX_ROUNDS) return Math.max(1, usual);
  const advice = "Lower the hit points, or let more damage through";
  return refuseOverLimit(
    `${titleOf(duel)} would last more than ${grouped(MAX_ROUNDS)} rounds, the limit. ${advice}.`,
    MAX_ROUNDS,
  );
}
