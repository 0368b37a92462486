import { blowOf } from "../blow.js";
import { attacksOf, type BySide, both, opponentOf, requireEnding } from "../duel.js";
import type { Fighter } from "../fighter.js";
import type { BlowsToKill, Totals } from "./blows-to-kill.js";
import { uncertain } from "./chance.js";
import { requireDuellists } from "./duellists.js";
import { type DuelSummary, ExactDuel } from "./exact-duel.js";
import { type OddsOptions, readOptions } from "./options.js";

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
  /** The mean damage of each fighter's turn against the other, after misses and armour, and however few hit points are left. */
  readonly damagePerTurn: BySide<number>;
}

/**
 * Computes the odds of a duel from the fighters' current hit points, without sampling and without wounding
 * them. The relative error is under 1e-9, for chances down to 1e-280.
 * @throws {@link ArenaError} `unarmed-fighter`, `dead-fighter`, `stalemate`, `unsupported-override`,
 * `invalid-argument`, `limit-exceeded`.
 */
export function duelOdds(fighter1: Fighter, fighter2: Fighter, options: OddsOptions = {}): DuelOdds {
  const { starter, onProgress } = readOptions(options);
  const duel = requireEnding(requireDuellists(fighter1, fighter2));
  const exact = ExactDuel.alone(duel, starter);
  const dealt = both((side) => exact.attacks[side].blowsToKill);
  const rounds = [0];
  exact.onEnd = (round, chance) => {
    while (rounds.length <= round) rounds.push(0);
    rounds[round] += chance;
  };
  const left = both((side) => new Float64Array(duel[side].hitPoints + 1));

  for (let goesOn = true; goesOn; ) {
    goesOn = exact.advance();
    addHitPointsLeft(left.fighter1, dealt.fighter1, dealt.fighter2, exact.starts1);
    addHitPointsLeft(left.fighter2, dealt.fighter2, dealt.fighter1, 1 - exact.starts1);
    onProgress(goesOn ? Math.min(0.99, exact.turns / exact.usualTurns) : 1);
  }

  const summary = exact.summary();
  return Object.freeze({
    ...summary,
    rounds: listed(rounds, 1),
    hitPointsLeft: both((side) => listed(left[side], summary[`${side}Wins`])),
    expectedHitPointsLeft: both((side) => meanIndex(left[side])),
    damagePerTurn: both(
      (side) => attacksOf(duel[side]) * blowOf(duel[side], duel[opponentOf(side)], Infinity).mean,
    ),
  });
}

/** Notes the hit points with which a fighter wins in their latest turn. `starts` is their chance to start. */
function addHitPointsLeft(left: Float64Array, own: BlowsToKill, other: BlowsToKill, starts: number): void {
  const killed = own.killed.reduce((sum, byTarget) => sum + byTarget[0], 0);
  // A winner who started has taken one turn fewer.
  addTotals(left, other.before, killed * starts);
  addTotals(left, other.after, killed * (1 - starts));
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
