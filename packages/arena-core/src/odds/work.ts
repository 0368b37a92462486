// Bounds the work that odds will take, so that too much can be refused before any is done.
import { ArenaError } from "../arena-error.js";
import { grouped } from "../checks.js";
import { type BySide, type Duellist, titleOf } from "../duel.js";
import { type Gauge, pacesOf, requireShort } from "../gauge.js";
import type { Pace } from "../pace.js";
import { NEGLIGIBLE_CHANCE, NEGLIGIBLE_SHARE } from "./race.js";

/** Memory grows with hit points. */
const MAX_HIT_POINTS = 1_000_000;
/** Operations for one duel: a few seconds. */
const MAX_WORK = 5e9;
/** Rounding errors grow with the number of blows, and stay under 1e-9 up to this one. */
const MAX_BLOWS = 4_000_000;
/** Clearing the totals, summing them and noting the hit points left, beside the passes that runs take. */
const BOOKKEEPING_PASSES = 4;

/** The two chances at which a race stops, as `blowsToKill` takes them. */
const VERY_LIKELY = /* @__PURE__ */ Math.log(NEGLIGIBLE_SHARE);
const BEYOND_DOUBT = /* @__PURE__ */ Math.log(NEGLIGIBLE_CHANCE);

export function requireFewHitPoints({ name, hitPoints }: Duellist, { leeway }: Gauge): void {
  if (hitPoints <= MAX_HIT_POINTS * leeway) return;
  const limit = `exact odds allow at most ${grouped(MAX_HIT_POINTS)}`;
  throw new ArenaError("limit-exceeded", `${name} has ${grouped(hitPoints)} hit points, and ${limit}.`);
}

/** Refuses a duel whose odds are too much memory or work. Gives a bound on the blows that its race takes. */
export function requireComputableDuel(duel: BySide<Duellist>, gauge: Gauge): number {
  requireFewHitPoints(duel.fighter1, gauge);
  requireFewHitPoints(duel.fighter2, gauge);
  return requireComputable(duel, pacesOf(duel, gauge), gauge);
}

/** The same for the work alone, when the paces are known. */
export function requireComputable(duel: BySide<Duellist>, paces: BySide<Pace>, gauge: Gauge): number {
  requireShort(duel, paces, gauge);
  const { fighter1, fighter2 } = paces;
  const { hitPoints: hitPoints1 } = duel.fighter1;
  const { hitPoints: hitPoints2 } = duel.fighter2;
  // The race stops once all who can kill have very likely done so, or one of them has beyond any doubt.
  const likely = Math.max(
    fighter1.most === 0 ? 0 : blowsToKill(fighter1, hitPoints2, VERY_LIKELY),
    fighter2.most === 0 ? 0 : blowsToKill(fighter2, hitPoints1, VERY_LIKELY),
  );
  const blows = Math.min(
    likely,
    blowsToKill(fighter1, hitPoints2, BEYOND_DOUBT),
    blowsToKill(fighter2, hitPoints1, BEYOND_DOUBT),
  );
  const work = workOf(fighter1, hitPoints2, blows) + workOf(fighter2, hitPoints1, blows);
  if (blows <= MAX_BLOWS && work <= MAX_WORK * gauge.leeway) return blows;
  const advice = "Scale down the hit points and the damage, or simulate it";
  throw new ArenaError("limit-exceeded", `${titleOf(duel)} is too large for exact odds. ${advice}.`);
}

/** A bound on the operations of an onslaught. */
export function workOf({ least, most, passes }: Pace, hitPoints: number, blows: number): number {
  return blows * (passes + BOOKKEEPING_PASSES) * Math.min(hitPoints, blows * (most - least) + 1);
}

/**
 * A number of blows that a defender survives with at most exp(`logChance`), or `Infinity`. The damage above the
 * least is never negative, so n blows fall short of their mean by t with a chance of at most exp(-t² / (2 n
 * scatter)).
 */
function blowsToKill({ least, mean, scatter }: Pace, hitPoints: number, logChance: number): number {
  if (mean === 0) return Infinity;
  const usual = hitPoints / mean;
  const slack = (-logChance * scatter) / mean / mean;
  return Math.ceil(Math.min(usual + slack + Math.sqrt(slack * (slack + 2 * usual)), hitPoints / least));
}
