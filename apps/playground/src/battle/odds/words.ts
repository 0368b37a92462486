import type { Difference, Differences, Odds, RangeCheck } from "@rpg/battle";
import { figure } from "../../charts/plot.js";
import { describeInterval, percent } from "../estimate.js";
import { ODDS_BATTLES } from "../sample-sizes.js";

/** How sure the chance is, and how else things end. `noun` is what was played: "battles". */
export function describeOdds({ interval, battles, expectedRounds, draw, fled }: Odds, noun: string): string {
  return [
    `${describeInterval(interval)} from ${figure(battles)} ${noun}${battles < ODDS_BATTLES ? " so far" : ""}`,
    `${expectedRounds.toFixed(1)} rounds`,
    ...(draw > 0 ? [`${percent(draw)} drawn`] : []),
    ...(fled > 0 ? [`${percent(fled)} fled`] : []),
  ].join(", ");
}

/** `Expects 40% to 60%: too low`. */
export function describeCheck({ figure: what, expected, found, isWithin, isClear }: RangeCheck): string {
  const isChance = what === "heroesWin";
  const range = expected.map((end) => (isChance ? `${figure(100 * end)}%` : figure(end))).join(" to ");
  const side = found < expected[0] ? "low" : "high";
  const verdict = isWithin ? "met" : `too ${side}`;
  return `Expects ${range}${isChance ? "" : " rounds"}: ${verdict}${isClear ? "" : ", but close"}`;
}

/** The chance first. Where that has not moved, the health left may have. */
export function describeMove({ heroesWin, healthShare, isSame }: Differences): string {
  if (isSame) return "Last edit: no change";
  const chance =
    heroesWin.change === 0
      ? "the same chance"
      : `${points(heroesWin)} from ${percent(heroesWin.before)}${heroesWin.isNoise ? ", which may be luck" : ""}`;
  const health = heroesWin.isNoise && !healthShare.isNoise ? `; health left ${points(healthShare)}` : "";
  return `Last edit: ${chance}${health}`;
}

const points = ({ change }: Difference) =>
  `${change < 0 ? "−" : "+"}${Math.abs(100 * change).toFixed(1)} points`;
