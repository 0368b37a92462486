import { within } from "../arena-error.js";
import { canHurt } from "../blow.js";
import { refuse, requireChoice } from "../checks.js";
import {
  type BySide,
  type Duellist,
  opponentOf,
  requireDuellists,
  type Side,
  type Starter,
} from "../duel.js";
import type { Fighter } from "../fighter.js";
import { admit, EXACT, ROUGH } from "../gauge.js";
import { type Dial, damageBonusDial, hitPointsDial } from "./dials.js";
import { type OddsOptions, readOptions } from "./options.js";
import { firstWhere } from "./search.js";
import { startRace } from "./start-race.js";
import { requireComputableDuel, requireFewHitPoints } from "./work.js";

/** What to change, and to what end. */
export interface BalanceOptions extends OddsOptions {
  /** The fighter to change. `fighter1` by default. */
  readonly side?: Side | undefined;
  /** Their hit points (the default), or a bonus to each of their rolls, which may be negative. */
  readonly adjust?: "hitPoints" | "damageBonus" | undefined;
  /** The chance to win wanted for them, above 0 and below 1. 0.5 by default. */
  readonly chance?: number | undefined;
}

/** One value of what is adjusted, and what it leads to. */
export interface BalanceSetting {
  /** The hit points, or the damage bonus. */
  readonly value: number;
  /** The adjusted fighter's chance to win. */
  readonly chance: number;
  /** A new fighter with that value. */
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

const atLeast = (chance: number, bound: number) => chance >= bound * (1 - ROUNDING);

/**
 * Finds the hit points or the damage bonus that bring one fighter's exact chance to win nearest to a wanted
 * one. Neither fighter is changed.
 * @throws {@link ArenaError} `unarmed-fighter`, `dead-fighter`, `stalemate`, `invalid-argument`;
 * `limit-exceeded` if the search would start past the limits of {@link duelOdds}, or reaches four times one.
 */
export function balance(fighter1: Fighter, fighter2: Fighter, options: BalanceOptions = {}): BalanceResult {
  const { starter, onProgress } = readOptions(options, ["side", "adjust", "chance"]);
  const { side = "fighter1", adjust = "hitPoints", chance: wanted = 0.5 } = options;
  requireChoice(side, "The side", ["fighter1", "fighter2"]);
  requireChoice(adjust, "What to adjust", ["hitPoints", "damageBonus"]);
  if (typeof wanted !== "number" || !(wanted > 0 && wanted < 1)) {
    refuse("The wanted chance", "above 0 and below 1", wanted);
  }
  const duel = requireDuellists(fighter1, fighter2);
  for (const fighter of Object.values(duel)) requireFewHitPoints(fighter, ROUGH);
  const dial = adjust === "hitPoints" ? hitPointsDial(duel, side) : damageBonusDial(duel, side);

  const chanceOf = judge(side, starter);
  const tried = new Map<number, number>();
  const chanceAt = (value: number) => {
    const chance = tried.get(value) ?? chanceOf({ ...duel, [side]: dial.fighterAt(value) });
    tried.set(value, chance);
    onProgress(tried.size / (tried.size + USUAL_TRIES / 2));
    return chance;
  };
  const turn = firstWhere((value) => atLeast(chanceAt(value), wanted), dial.min, dial.max, dial.guess);
  const below = turn > dial.min ? settingLike(turn - 1, dial, chanceAt) : undefined;
  const above = turn <= dial.max ? settingLike(turn, dial, chanceAt) : undefined;

  const [nearest] = [below, above].filter((setting) => setting !== undefined).sort(byNearness(wanted, dial));
  const reachable = above !== undefined && (below !== undefined || atLeast(wanted, above.chance));
  return Object.freeze({ reachable, nearest, below, above });
}

/**
 * Gives a function from a duel to one side's chance. The limits apply to the first that takes any work. A
 * search that has begun may then stray past them, by the leeway of `EXACT`.
 */
function judge(side: Side, starter: Starter): (duel: BySide<Duellist>) => number {
  let hasBegun = false;
  return (duel) => {
    const [own, other] = [duel[side], duel[opponentOf(side)]];
    if (!canHurt(own.weapon, other.armour)) return 0;
    if (!canHurt(other.weapon, own.armour)) return 1;
    within("limit-exceeded", "Balancing would have to try a duel past the limits", () =>
      hasBegun ? requireComputableDuel(duel, EXACT) : admit((gauge) => requireComputableDuel(duel, gauge)),
    );
    hasBegun = true;
    const { race } = startRace(duel, starter);
    while (race.advance());
    return race.summary()[`${side}Wins`];
  };
}

/** Of the values that give the same chance as `model`, takes the one nearest to the current value. */
function settingLike(model: number, dial: Dial, chanceAt: (value: number) => number): BalanceSetting {
  const { current } = dial;
  const chance = chanceAt(model);
  const value =
    model > current
      ? firstWhere((other) => atLeast(chanceAt(other), chance), current, model, model)
      : firstWhere((other) => !atLeast(chance, chanceAt(other)), model, current, model) - 1;
  return Object.freeze({ value, chance: chanceAt(value), fighter: dial.fighterAt(value) });
}

/** Orders settings by their distance from the wanted chance, then by how much they change the fighter. */
function byNearness(wanted: number, { current }: Dial) {
  return (one: BalanceSetting, other: BalanceSetting) => {
    const lead = Math.abs(one.chance - wanted) - Math.abs(other.chance - wanted);
    if (Math.abs(lead) > ROUNDING * wanted) return lead;
    return Math.abs(one.value - current) - Math.abs(other.value - current);
  };
}
