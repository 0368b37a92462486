import type { Run } from "./run.js";

/**
 * Runs laid end to end from 0 to 1, so that one random number picks a value. Each takes five numbers: the
 * point where it starts, then its own fields. It is flat so that the simulation's loop touches typed arrays
 * only.
 */
export type Distribution = Float64Array;

const START = 0;
const FIRST = 1;
const STEP = 2;
const COUNT = 3;
const CHANCE = 4;
const FIELDS = 5;

export function layOut(runs: readonly Run[]): Distribution {
  const distribution = new Float64Array(runs.length * FIELDS);
  let start = 0;
  runs.forEach(({ first, step, count, chance }, index) => {
    distribution.set([start, first, step, count, chance], index * FIELDS);
    start += chance;
  });
  return distribution;
}

/** The value at `point`, from 0 up to 1. For a range this is `min + floor(point * count)`. */
export function valueAt(distribution: Distribution, point: number): number {
  const run = lastRunUpTo(distribution, START, point);
  const count = distribution[run + COUNT];
  if (count === 1) return distribution[run + FIRST];
  const share = (point - distribution[run + START]) / distribution[run + CHANCE];
  return (
    distribution[run + FIRST] + distribution[run + STEP] * Math.min(count - 1, Math.floor(share * count))
  );
}

/** The value at every point between two, if they all have the same. */
export function valueThroughout(distribution: Distribution, from: number, to: number): number | undefined {
  const value = valueAt(distribution, from);
  const isOneRun = lastRunUpTo(distribution, START, from) === lastRunUpTo(distribution, START, to);
  return isOneRun && value === valueAt(distribution, to) ? value : undefined;
}

/** Whether `value` can come up. The runs must be in rising order, with steps of 1. */
export function canGive(distribution: Distribution, value: number): boolean {
  const run = lastRunUpTo(distribution, FIRST, value);
  const offset = value - distribution[run + FIRST];
  return offset >= 0 && offset < distribution[run + COUNT];
}

/** Bisects for the last run whose `field` is at most `bound`, or else the first, and gives its position. */
function lastRunUpTo(distribution: Distribution, field: number, bound: number): number {
  let low = 0;
  for (let high = distribution.length / FIELDS - 1; low < high; ) {
    const middle = (low + high + 1) >>> 1;
    if (distribution[middle * FIELDS + field] <= bound) low = middle;
    else high = middle - 1;
  }
  return low * FIELDS;
}
