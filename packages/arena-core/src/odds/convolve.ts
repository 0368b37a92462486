import { lastOf, type Run } from "../weapon/run.js";

/** Up to this length, adding a run value by value is faster than by blocks. */
const SHORT_RUN = 3;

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
