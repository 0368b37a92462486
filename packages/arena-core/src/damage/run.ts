/**
 * Evenly spaced values that are equally likely. Every distribution here is a list of runs, so a range costs
 * the same however wide it is.
 */
export interface Run {
  readonly first: number;
  readonly step: number;
  readonly count: number;
  /** The chance of the whole run, which its values share. */
  readonly chance: number;
}

/** Up to this length, adding a run value by value is faster than by blocks. */
const SHORT_RUN = 3;

export function single(value: number, chance: number): Run {
  return { first: value, step: 1, count: 1, chance };
}

export function lastOf({ first, step, count }: Run): number {
  return first + step * (count - 1);
}

/**
 * The same distribution, with every value below 0 raised to 0 and every value above `ceiling` lowered to it.
 */
export function clamped(runs: readonly Run[], ceiling = Number.POSITIVE_INFINITY): Run[] {
  const between: Run[] = [];
  let atZero: Run | undefined;
  let atCeiling: Run | undefined;
  for (const { first, step, count, chance } of runs) {
    const countBelow = (bound: number) => Math.max(0, Math.min(count, Math.ceil((bound - first) / step)));
    const part = (values: number) => chance * (values / count);
    const from = countBelow(1);
    const to = countBelow(ceiling);
    if (from > 0) atZero = single(0, (atZero?.chance ?? 0) + part(from));
    if (to > from)
      between.push({ first: first + from * step, step, count: to - from, chance: part(to - from) });
    if (to < count) atCeiling = single(ceiling, (atCeiling?.chance ?? 0) + part(count - to));
  }
  return [atZero, ...between, atCeiling].filter((run) => run !== undefined);
}

/**
 * `source[total]` is the chance of a total, and is 0 outside `low` to `high`. Adds to `target` the chances of
 * that total plus a value of `run`. Sums past the end of `target` are dropped.
 */
export function convolve(source: Float64Array, low: number, high: number, run: Run, target: Float64Array) {
  if (run.count > SHORT_RUN) {
    convolveByBlocks(source, low, high, run, target);
    return;
  }
  const each = run.chance / run.count;
  for (let value = run.first, last = lastOf(run); value <= last; value += run.step) {
    const end = Math.min(high, target.length - 1 - value);
    for (let total = low; total <= end; total++) target[total + value] += each * source[total];
  }
}

/**
 * Each result is the sum of a sliding window of the source. Sliding by subtraction would drown small chances
 * in the rounding of large ones. So the source is cut in blocks as long as the window, which is then always
 * the start of one block plus the end of the one before: two passes, and additions only.
 */
function convolveByBlocks(source: Float64Array, low: number, high: number, run: Run, target: Float64Array) {
  const { first, step, count } = run;
  const each = run.chance / count;
  const reach = step * (count - 1);
  const lastTotal = target.length - 1 - first;
  for (let lane = low; lane < low + step && lane <= high; lane++) {
    for (let block = lane; block <= high && block <= lastTotal; block += step * count) {
      const end = Math.min(block + reach, lastTotal);
      let sum = 0;
      let total = block;
      for (; total <= end; total += step) {
        if (total <= high) sum += source[total];
        target[total + first] += each * sum;
      }
      sum = 0;
      for (total -= step; total > block; total -= step) {
        if (total <= high) sum += source[total];
        if (total + reach <= lastTotal) target[total + reach + first] += each * sum;
      }
    }
  }
}
