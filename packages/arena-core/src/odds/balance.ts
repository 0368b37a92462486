import { within } from "../arena-error.js";
import { canHurt } from "../blow.js";
import { refuse, requireChoice } from "../checks.js";
import { type BySide, type Duellist, opponentOf, type Side, type Starter } from "../duel.js";
import type { Fighter } from "../fighter.js";
import {
  type Adjustment,
  armourClassAdjustment,
  damageBonusAdjustment,
  hitAdjustment,
  hitPointsAdjustment,
} from "./adjustment.js";
import { requireDuellist, requireDuellists } from "./duellists.js";
import { ExactDuel } from "./exact-duel.js";
import { requireFewHitPoints } from "./limits.js";
import { type OddsOptions, readOptions } from "./options.js";
import { firstWhere } from "./search.js";

/** What to change, and to what end. */
export interface BalanceOptions extends OddsOptions {
  /** The fighter to change. `fighter1` by default. */
  readonly side?: Side | undefined;
  /** Their hit points (the default), a bonus to each of their rolls, which may be negative, or a d20 figure. */
  readonly adjust?: "hitPoints" | "damageBonus" | "hit" | "ac" | undefined;
  /** The chance to win wanted for them, above 0 and below 1. 0.5 by default. */
  readonly chance?: number | undefined;
}

/** One value of what is adjusted, and what it leads to. */
export interface BalanceSetting {
  /** The hit points, the damage bonus, the bonus to hit or the armour class. */
  readonly value: number;
  /** The adjusted fighter's chance to win. */
  readonly chance: number;
  /** A new, plain `Fighter` with that value. */
  readonly fighter: Fighter;
}

/** Of several values that give the same chance, a setting holds the one that changes the fighter least. */
export interface BalanceResult {
  /** False when every value leaves the chance on the same side of the wanted one. */
  readonly reachable: boolean;
  /** Whichever of `below` and `above` comes nearer. */
  readonly nearest: BalanceSetting;
  /** The best of those that fall short of the wanted chance. */
  readonly below: BalanceSetting | undefined;
  /** The best of those that meet or pass it. */
  readonly above: BalanceSetting | undefined;
}

/** Chances this close, relative to their size, differ only by rounding. */
const ROUNDING = 1e-12;
/** How many values a search tends to try, as a scale for its progress. */
const USUAL_TRIES = 10;

const ADJUSTMENTS = {
  hitPoints: hitPointsAdjustment,
  damageBonus: damageBonusAdjustment,
  hit: hitAdjustment,
  ac: armourClassAdjustment,
};

const atLeast = (chance: number, bound: number) => chance >= bound * (1 - ROUNDING);

/**
 * Finds the hit points, or another figure, that bring one fighter's exact chance to win nearest to a wanted
 * one. Neither fighter is changed.
 * @throws {@link ArenaError} `unarmed-fighter`, `dead-fighter`, `stalemate`, `unsupported-override`,
 * `invalid-argument`; `limit-exceeded` if the search reaches a duel past the limits of {@link duelOdds}.
 */
export function balance(fighter1: Fighter, fighter2: Fighter, options: BalanceOptions = {}): BalanceResult {
  const { starter, onProgress } = readOptions(options, ["side", "adjust", "chance"]);
  const { side = "fighter1", adjust = "hitPoints", chance: wanted = 0.5 } = options;
  requireChoice(side, "The side", ["fighter1", "fighter2"]);
  requireChoice(adjust, "The option adjust", ["hitPoints", "damageBonus", "hit", "ac"]);
  if (typeof wanted !== "number" || !(wanted > 0 && wanted < 1)) {
    refuse("The wanted chance", "a number above 0 and below 1", wanted);
  }
  const duel = requireDuellists(fighter1, fighter2);
  Object.values(duel).forEach(requireFewHitPoints);
  const adjustment = ADJUSTMENTS[adjust](duel, side);

  const tried = new Map<number, number>();
  const chanceAt = (value: number) => {
    const adjusted = requireDuellist(adjustment.fighterAt(value), "The adjusted fighter");
    const chance = tried.get(value) ?? chanceToWin({ ...duel, [side]: adjusted }, side, starter);
    tried.set(value, chance);
    onProgress(tried.size / (tried.size + USUAL_TRIES / 2));
    return chance;
  };
  const turn = firstWhere(
    (value) => atLeast(chanceAt(value), wanted),
    adjustment.min,
    adjustment.max,
    adjustment.guess,
  );
  const below = turn > adjustment.min ? settingLike(turn - 1, adjustment, chanceAt) : undefined;
  const above = turn <= adjustment.max ? settingLike(turn, adjustment, chanceAt) : undefined;

  const [nearest] = [below, above]
    .filter((setting) => setting !== undefined)
    .sort(byNearness(wanted, adjustment));
  const reachable = above !== undefined && (below !== undefined || atLeast(wanted, above.chance));
  return Object.freeze({ reachable, nearest, below, above });
}

function chanceToWin(duel: BySide<Duellist>, side: Side, starter: Starter): number {
  const [own, other] = [duel[side], duel[opponentOf(side)]];
  if (!canHurt(own, other)) return 0;
  if (!canHurt(other, own)) return 1;
  return within("limit-exceeded", "Balancing would have to try a duel past the limits", () => {
    const exact = ExactDuel.alone(duel, starter);
    while (exact.advance());
    return exact.summary()[`${side}Wins`];
  });
}

/** Of the values that give the same chance as `model`, takes the one nearest to the current value. */
function settingLike(
  model: number,
  adjustment: Adjustment,
  chanceAt: (value: number) => number,
): BalanceSetting {
  const { current } = adjustment;
  const chance = chanceAt(model);
  const value =
    model > current
      ? firstWhere((other) => atLeast(chanceAt(other), chance), current, model, model)
      : firstWhere((other) => !atLeast(chance, chanceAt(other)), model, current, model) - 1;
  return Object.freeze({ value, chance: chanceAt(value), fighter: adjustment.fighterAt(value) });
}

/** Orders settings by their distance from the wanted chance, then by how much they change the fighter. */
function byNearness(wanted: number, { current }: Adjustment) {
  return (one: BalanceSetting, other: BalanceSetting) => {
    const lead = Math.abs(one.chance - wanted) - Math.abs(other.chance - wanted);
    if (Math.abs(lead) > ROUNDING * wanted) return lead;
    return Math.abs(one.value - current) - Math.abs(other.value - current);
  };
}
