import { type BySide, both, requireDuel } from "../duel.js";
import type { Fighter } from "../fighter.js";
import { admit } from "../gauge.js";
import { uncertain } from "./chance.js";
import type { Onslaught, Totals } from "./onslaught.js";
import { type OddsOptions, readOptions } from "./options.js";
import type { DuelSummary } from "./race.js";
import { startRace } from "./start-race.js";
import { requireComputableDuel } from "./work.js";

/** Everything about a duel's outcome. A chance to win is exactly 0 or 1 only when that is certain. */
export interface DuelOdds extends DuelSummary {
  /**
   * `[n]` is the chance that the duel lasts `n` rounds. The list ends where the rest adds up to under 1e-16.
   */
  readonly rounds: readonly number[];
  /**
   * `.fighter1[n]` is the chance that fighter 1 wins with `n` hit points left, so it adds up to
   * `fighter1Wins`.
   */
  readonly hitPointsLeft: BySide<readonly number[]>;
  /** Each fighter's mean hit points in the duels that they win; `undefined` if they win none that counts. */
  readonly expectedHitPointsLeft: BySide<number | undefined>;
}

/**
 * Computes the odds of a duel from the fighters' current hit points, without sampling and without wounding
 * them. The relative error is under 1e-9, for chances down to 1e-280.
 * @throws {@link ArenaError} `unarmed-fighter`, `dead-fighter`, `stalemate`, `invalid-argument`;
 * `limit-exceeded`, before any work.
 */
export function duelOdds(fighter1: Fighter, fighter2: Fighter, options: OddsOptions = {}): DuelOdds {
  const { starter, onProgress } = readOptions(options);
  const duel = requireDuel(fighter1, fighter2);
  const maxBlows = admit((gauge) => requireComputableDuel(duel, gauge));
  const { race, onslaughts } = startRace(duel, starter);
  const rounds = [0];
  const left = both((side) => new Float64Array(duel[side].hitPoints + 1));

  for (let goesOn = true; goesOn; ) {
    goesOn = race.advance();
    rounds.push(race.endedOnFirst, race.endedOnSecond);
    addHitPointsLeft(left.fighter1, onslaughts.fighter1, onslaughts.fighter2, race.starts1);
    addHitPointsLeft(left.fighter2, onslaughts.fighter2, onslaughts.fighter1, 1 - race.starts1);
    onProgress(goesOn ? Math.min(1, onslaughts.fighter1.blows / maxBlows) : 1);
  }

  const summary = race.summary();
  return Object.freeze({
    ...summary,
    rounds: listed(rounds, 1),
    hitPointsLeft: both((side) => listed(left[side], summary[`${side}Wins`])),
    expectedHitPointsLeft: both((side) => meanIndex(left[side])),
  });
}

/** Notes the hit points with which a fighter wins by their latest blow. `starts` is their chance to start. */
function addHitPointsLeft(left: Float64Array, own: Onslaught, other: Onslaught, starts: number): void {
  const felled = own.felled[own.stride];
  // A winner who started has taken one blow fewer.
  addTotals(left, other.before, felled * starts);
  addTotals(left, other.after, felled * (1 - starts));
}

function addTotals(left: Float64Array, { chances, low, high }: Totals, weight: number): void {
  if (weight === 0) return;
  const hitPoints = left.length - 1;
  for (let taken = low; taken <= high; taken++) left[hitPoints - taken] += weight * chances[taken];
}

/** A frozen list without trailing zeros, for chances that add up to `total`. */
function listed(chances: readonly number[] | Float64Array, total: number): readonly number[] {
  const list: number[] = [];
  const length = chances.findLastIndex((chance) => chance > 0) + 1;
  const isSole = chances.findIndex((chance) => chance > 0) === length - 1;
  for (let index = 0; index < length; index++) list.push(chances[index] && uncertain(chances[index]));
  if (isSole && length > 0) list[length - 1] = total;
  return Object.freeze(list);
}

function meanIndex(chances: Float64Array): number | undefined {
  let total = 0;
  let weighted = 0;
  for (let index = 0; index < chances.length; index++) {
    total += chances[index];
    weighted += index * chances[index];
  }
  return total > 0 ? weighted / total : undefined;
}
