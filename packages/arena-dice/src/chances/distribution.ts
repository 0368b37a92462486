import type { WorkLimit } from "../limits.js";

/**
 * Totals in rising order, each with a chance above 0. The chances add up to less than 1 where it is a part of a
 * whole, such as the faces that explode.
 */
export interface Distribution {
  readonly totals: readonly number[];
  readonly chances: readonly number[];
}

/** The most that is let go each time an endless series is cut. The limit on work allows under a million cuts. */
export const NEGLIGIBLE = 1e-21;

/** What the slower operations count for, in steps. */
export const STEPS = {
  /** Making a list, however short. */
  list: 1000,
  /** Making room for one number. */
  cell: 4,
  /** Writing a total into a distribution. */
  total: 60,
  /** Looking a total up, or for one that is not whole, working it out as well. */
  lookUp: 60,
  fraction: 300,
  /** Filing a total that is new, and sorting it later. */
  newTotal: 500,
};

export const certain = (total: number): Distribution => ({ totals: [total], chances: [1] });

export const massOf = ({ chances }: Distribution) => chances.reduce((sum, chance) => sum + chance, 0);

/** Gathers chances by total, in any order. */
export class Tally {
  readonly #chances = new Map<number, number>();
  readonly #work: WorkLimit;

  constructor(work: WorkLimit) {
    work.spend(STEPS.list);
    this.#work = work;
  }

  add(total: number, chance: number): void {
    const earlier = this.#chances.get(total);
    const steps = Number.isInteger(total) ? STEPS.lookUp : STEPS.fraction;
    this.#work.spend(earlier === undefined ? steps + STEPS.newTotal : steps);
    if (chance > 0) this.#chances.set(total, (earlier ?? 0) + chance);
  }

  /** Adds a whole distribution, which comes about with the chance `share`. */
  addAll({ totals, chances }: Distribution, share = 1): this {
    for (let index = 0; index < totals.length; index++) this.add(totals[index], chances[index] * share);
    return this;
  }

  finish(): Distribution {
    const totals = Array.from(Float64Array.from(this.#chances.keys()).sort());
    return { totals, chances: totals.map((total) => this.#chances.get(total) ?? 0) };
  }
}

export function mapped(
  source: Distribution,
  change: (total: number) => number,
  work: WorkLimit,
): Distribution {
  const tally = new Tally(work);
  for (let index = 0; index < source.totals.length; index++) {
    tally.add(change(source.totals[index]), source.chances[index]);
  }
  return tally.finish();
}

/** Goes through every pair of totals. */
export function paired(
  a: Distribution,
  b: Distribution,
  operation: (a: number, b: number) => number,
  work: WorkLimit,
): Distribution {
  const tally = new Tally(work);
  for (let i = 0; i < a.totals.length; i++) {
    for (let j = 0; j < b.totals.length; j++) {
      tally.add(operation(a.totals[i], b.totals[j]), a.chances[i] * b.chances[j]);
    }
  }
  return tally.finish();
}

/** The part of a distribution whose totals pass a test. */
export function where({ totals, chances }: Distribution, test: (total: number) => boolean): Distribution {
  return { totals: totals.filter(test), chances: chances.filter((_, index) => test(totals[index])) };
}

/** From the chances of the whole numbers from `first` up. */
export function fromRow(first: number, row: Float64Array, work: WorkLimit): Distribution {
  work.spend(STEPS.list + row.length * STEPS.total);
  const totals: number[] = [];
  const chances: number[] = [];
  for (let index = 0; index < row.length; index++) {
    if (row[index] === 0) continue;
    totals.push(first + index);
    chances.push(row[index]);
  }
  return { totals, chances };
}
