// Bounds the work that odds will take, so that too much can be refused before any is done.
import { ArenaError } from "../arena-error.js";
import type { Blow } from "../blow.js";
import { grouped } from "../checks.js";
import { lastOf, passesFor } from "../damage/run.js";
import { type Both, type Duellist, requireShort, titleOf } from "../duel.js";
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

/** A blow without its chances. */
export type Outline = Omit<Blow, "runs">;

/** What the bounds need to know of a blow. */
export interface Pace<Known extends Outline = Blow> {
  readonly blow: Known;
  /** The mean square of the damage above the least. */
  readonly scatter: number;
  readonly passes: number;
}

export function paceOf(blow: Blow): Pace {
  let scatter = 0;
  let passes = BOOKKEEPING_PASSES;
  for (const run of blow.runs) {
    const middle = (run.first + lastOf(run)) / 2 - blow.least;
    scatter += run.chance * (middle ** 2 + (run.step ** 2 * (run.count ** 2 - 1)) / 12);
    passes += passesFor(run);
  }
  return { blow, scatter, passes };
}

export function requireFewHitPoints({ name, hitPoints }: Duellist): void {
  if (hitPoints <= MAX_HIT_POINTS) return;
  const limit = `exact odds allow at most ${grouped(MAX_HIT_POINTS)}`;
  throw new ArenaError("limit-exceeded", `${name} has ${grouped(hitPoints)} hit points, and ${limit}.`);
}

/** Refuses a duel whose odds are too much work. Gives a bound on the blows that its race takes. */
export function requireComputable(duel: Both<Duellist>, { fighter1, fighter2 }: Both<Pace<Outline>>): number {
  requireShort(duel, { fighter1: fighter1.blow, fighter2: fighter2.blow });
  const { hitPoints: hitPoints1 } = duel.fighter1;
  const { hitPoints: hitPoints2 } = duel.fighter2;
  // The race stops once all who can kill have very likely done so, or one of them has beyond any doubt.
  const likely = Math.max(
    blowsToKill(fighter1, hitPoints2, VERY_LIKELY) ?? 0,
    blowsToKill(fighter2, hitPoints1, VERY_LIKELY) ?? 0,
  );
  const blows = Math.min(
    likely,
    blowsToKill(fighter1, hitPoints2, BEYOND_DOUBT) ?? likely,
    blowsToKill(fighter2, hitPoints1, BEYOND_DOUBT) ?? likely,
  );
  const work = workOf(fighter1, hitPoints2, blows) + workOf(fighter2, hitPoints1, blows);
  if (blows <= MAX_BLOWS && work <= MAX_WORK) return blows;
  const advice = "Scale down the hit points and the damage, or simulate it";
  throw new ArenaError("limit-exceeded", `${titleOf(duel)} is too large for exact odds. ${advice}.`);
}

/** A bound on the operations of an onslaught. */
export function workOf({ blow, passes }: Pace<Outline>, hitPoints: number, blows: number): number {
  return blows * passes * Math.min(hitPoints, blows * (blow.most - blow.least) + 1);
}

/**
 * A number of blows that a defender survives with at most exp(`logChance`), if any. The damage above the
 * least is never negative, so n blows fall short of their mean by t with a chance of at most exp(-t² / (2 n
 * scatter)).
 */
function blowsToKill(
  { blow, scatter }: Pace<Outline>,
  hitPoints: number,
  logChance: number,
): number | undefined {
  if (blow.mean === 0) return undefined;
  const usual = hitPoints / blow.mean;
  const slack = (-logChance * scatter) / blow.mean / blow.mean;
  return Math.ceil(Math.min(usual + slack + Math.sqrt(slack * (slack + 2 * usual)), hitPoints / blow.least));
}
