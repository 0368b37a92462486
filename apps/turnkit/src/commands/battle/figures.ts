// How the answers' numbers are written.

import type { ConfidenceInterval, Difference, Subject } from "@rpg/battle";

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** `50.7% (49.7% to 51.7%)`. */
export function chanceText({
  heroesWin,
  interval,
}: {
  heroesWin: number;
  interval: ConfidenceInterval;
}): string {
  return `${percent(heroesWin)} (${percent(interval.low)} to ${percent(interval.high)})`;
}

/** `+1.5`, `-0.3` or `0.0`. */
export function signed(value: number, decimals: number): string {
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : `${value < 0 ? "-" : "+"}${digits}`;
}

/** `-7.9 (-9.5 to -6.3)`. A share moves by points, which are hundredths. */
export function changeText({ change, interval }: Difference, unit: "points" | "rounds"): string {
  const [middle, low, high] = [change, interval.low, interval.high].map((value) =>
    unit === "points" ? signed(100 * value, 1) : signed(value, 2),
  );
  return `${middle} (${low} to ${high})`;
}

/** `attack 6.3, Shield Bash 2.0`. */
export function meansText(means: Readonly<Record<string, number>>): string {
  return Object.entries(means)
    .map(([name, mean]) => `${name} ${mean.toFixed(1)}`)
    .join(", ");
}

export const subjectText = ({ kind, name }: Subject): string =>
  kind === "journey" ? `${name} (journey)` : name;

export const FIGURE_NAMES = {
  heroesWin: "Heroes win",
  rounds: "Rounds",
  healthShare: "Health left",
} as const;
