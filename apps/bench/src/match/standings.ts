import { median, rounded } from "../measure.js";
import type { Reply } from "./uci-player.js";

const Z_95 = 1.96;

/**
 * The first engine's score, given its points in the games of each opening. Two games from one opening are not
 * independent, so the margin comes from the spread between openings.
 */
export function describeScore(openings: readonly (readonly number[])[]): string {
  const games = openings.flat();
  const count = (points: number) => games.filter((game) => game === points).length;
  const share = sum(games) / games.length;
  const surprises = openings.map((points) => (sum(points) - share * points.length) ** 2);
  const margin =
    (Z_95 * Math.sqrt((sum(surprises) * openings.length) / (openings.length - 1))) / games.length;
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
