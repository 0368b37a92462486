import { median, rounded } from "../measure.js";
import type { Reply } from "./uci-player.js";

const Z_95 = 1.96;

/** The log-likelihood ratio that ends a sequential test, which is then wrong one time in twenty either way. */
const ENOUGH_EVIDENCE = Math.log(0.95 / 0.05);
/** With fewer, the spread between openings is too rough a guess. */
const FEWEST_OPENINGS = 20;

/** The first engine's points in the games of each opening. */
type Openings = readonly (readonly number[])[];

/** Two games from one opening are not independent, so the share's variance comes from the spread between openings. */
function estimate(openings: Openings): { share: number; variance: number } {
  const games = openings.flat();
  const share = sum(games) / games.length;
  const surprises = openings.map((points) => (sum(points) - share * points.length) ** 2);
  return { share, variance: (sum(surprises) * openings.length) / (openings.length - 1) / games.length ** 2 };
}

/** Wald's sequential test of whether the first engine is `gain` Elo stronger, or no stronger. */
export function sequentialTest(openings: Openings, gain: number): "stronger" | "no stronger" | "undecided" {
  const { share, variance } = estimate(openings);
  const hoped = 1 / (1 + 10 ** (-gain / 400));
  const evidence = ((share - 0.5) ** 2 - (share - hoped) ** 2) / (2 * variance);
  if (openings.length < FEWEST_OPENINGS || Math.abs(evidence) < ENOUGH_EVIDENCE) return "undecided";
  return evidence > 0 ? "stronger" : "no stronger";
}

export function describeScore(openings: Openings): string {
  const games = openings.flat();
  const count = (points: number) => games.filter((game) => game === points).length;
  const { share, variance } = estimate(openings);
  const margin = Z_95 * Math.sqrt(variance);
  const elo = 400 * Math.log10(share / (1 - share));
  const percent = `${(100 * share).toFixed(1)}%${Number.isFinite(margin) ? ` ± ${(100 * margin).toFixed(1)}` : ""}`;
  return `+${count(1)} =${count(0.5)} -${count(0)}: ${percent}${Number.isFinite(elo) ? `, ${Math.round(elo)} Elo` : ""}`;
}

export function describeEffort(replies: readonly Reply[]): string {
  const times = replies.map(({ ms }) => ms).sort((a, b) => a - b);
  const below = (share: number) => rounded(times[Math.ceil(share * times.length) - 1]);
  const speed = rounded(sum(replies.map(({ nodes }) => nodes)) / sum(times) / 1000);
  return [
    `${times.length} moves`,
    `ms a move: mean ${rounded(sum(times) / times.length)}, 99.9% within ${below(0.999)}, longest ${below(1)}`,
    `median depth ${median(replies.map(({ depth }) => depth))}`,
    `${speed} million nodes a second`,
  ].join("; ");
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
