// Two simulations that had the same seeds, compared run by run. What luck does to both then cancels out.

import { requireWhole } from "../checks.js";
import {
  type ConfidenceInterval,
  holds,
  MIN_RUNS_FOR_A_MEAN,
  meanInterval,
  USUAL_DEVIATIONS,
} from "./interval.js";
import type { Figures } from "./simulation.js";

/** How far one figure moved. */
export interface Difference {
  readonly before: number;
  readonly after: number;
  /** `after` less `before`. */
  readonly change: number;
  /** Where `change` lies, with 95% confidence. */
  readonly interval: ConfidenceInterval;
  /** Whether that interval holds 0, so that luck alone could explain the change. */
  readonly isNoise: boolean;
}

/** What a change does to an encounter or a journey. */
export interface Differences {
  readonly heroesWin: Difference;
  /** The mean number of them. */
  readonly rounds: Difference;
  /** The heroes' health at the end, as a share of their maximum. It still moves where they always win. */
  readonly healthShare: Difference;
  /** Whether every single run gave the same three figures. */
  readonly isSame: boolean;
}

/** The figures of every run are kept, which takes 24 bytes each. */
const MAX_PAIRS = 1_000_000;

export const requirePairs = (battles: number): number =>
  requireWhole(battles, "battles", MIN_RUNS_FOR_A_MEAN, MAX_PAIRS);

export function differencesOf(before: Figures, after: Figures): Differences {
  const keys = Object.keys(before) as (keyof Figures)[];
  return {
    heroesWin: differenceOf(before.heroesWin, after.heroesWin, intervalOfChances),
    rounds: differenceOf(before.rounds, after.rounds, intervalOfMeans),
    healthShare: differenceOf(before.healthShare, after.healthShare, intervalOfMeans),
    isSame: keys.every((key) => before[key].every((figure, run) => figure === after[key][run])),
  };
}

const sumOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);
const meanOf = (values: readonly number[]) => sumOf(values) / values.length;

function differenceOf(
  before: readonly number[],
  after: readonly number[],
  intervalOf: (changes: readonly number[]) => ConfidenceInterval,
): Difference {
  const changes = after.map((figure, run) => figure - before[run]);
  const interval = intervalOf(changes);
  return Object.freeze({
    before: meanOf(before),
    after: meanOf(after),
    change: meanOf(changes),
    interval,
    isNoise: holds(interval, 0),
  });
}

/**
 * The normal interval is too narrow when few runs differ. So it is taken as if two more did, one by `step` each way.
 * By default that is the usual size of a change.
 */
function intervalOfMeans(changes: readonly number[], step = usualSizeOf(changes)): ConfidenceInterval {
  const padded = [...changes, step, -step];
  const mean = meanOf(padded);
  const squares = sumOf(padded.map((change) => (change - mean) ** 2));
  return meanInterval(mean, squares, padded.length, USUAL_DEVIATIONS);
}

function usualSizeOf(changes: readonly number[]): number {
  const sizes = changes.filter((change) => change !== 0).map(Math.abs);
  return sizes.length > 0 ? meanOf(sizes) : 0;
}

function intervalOfChances(changes: readonly number[]): ConfidenceInterval {
  const { low, high } = intervalOfMeans(changes, 1);
  return Object.freeze({ low: Math.max(low, -1), high: Math.min(high, 1) });
}
