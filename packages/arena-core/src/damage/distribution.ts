import { lastOf, type Run } from "./run.js";

/** Lays runs end to end from 0 to 1, so that one random number picks a value. */
export class Distribution {
  readonly runs: readonly Run[];
  /** Where each run starts between 0 and 1. */
  readonly #starts: Float64Array;

  constructor(runs: readonly Run[]) {
    this.runs = runs;
    this.#starts = new Float64Array(runs.length);
    for (let index = 1; index < runs.length; index++) {
      this.#starts[index] = this.#starts[index - 1] + runs[index - 1].chance;
    }
  }

  /** The value at `point`, from 0 up to 1. For a range this is `min + floor(point * count)`. */
  valueAt(point: number): number {
    const index = this.#indexAt(point);
    const { first, step, count, chance } = this.runs[index];
    if (count === 1) return first;
    return first + step * Math.min(count - 1, Math.floor(((point - this.#starts[index]) / chance) * count));
  }

  /** The value at every point between two, if they all have the same. */
  valueThroughout(from: number, to: number): number | undefined {
    const value = this.valueAt(from);
    return this.#indexAt(from) === this.#indexAt(to) && value === this.valueAt(to) ? value : undefined;
  }

  /** Whether `value` can come up. The runs must be in rising order, and without gaps inside. */
  has(value: number): boolean {
    const run = this.runs[lastIndexWhere(this.runs.length, (index) => this.runs[index].first <= value)];
    return value >= run.first && value <= lastOf(run);
  }

  #indexAt(point: number): number {
    return lastIndexWhere(this.runs.length, (index) => this.#starts[index] <= point);
  }
}

/** Bisects for the last index that passes `test`, or 0. Those that pass must come first. */
function lastIndexWhere(length: number, test: (index: number) => boolean): number {
  let low = 0;
  for (let high = length - 1; low < high; ) {
    const middle = (low + high + 1) >>> 1;
    if (test(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
