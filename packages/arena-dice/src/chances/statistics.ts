// The answers that are read off a finished distribution.
import { simplestNear } from "../arithmetic.js";
import { type Distribution, massOf } from "./distribution.js";

/** A total, and its chance from 0 to 1. */
export interface Chance<Total = number> {
  /** A number may be a fraction, where the dice are divided. */
  readonly total: Total;
  /** The chance of exactly this total. */
  readonly chance: number;
}

/** The chances that one roll comes out higher than another, equal to it, and lower. They add up to 1. */
export interface Contest {
  /** The dice that were asked win. */
  readonly higher: number;
  /** A tie. */
  readonly equal: number;
  /** The other dice win. */
  readonly lower: number;
}

/** A difference this small, as a share, comes from rounding. */
const ROUNDING = 1e-13;
/** The greatest number below 1. */
const ALMOST_CERTAIN = 0.9999999999999999;

export class Statistics {
  readonly totals: readonly number[];
  readonly #chances: readonly number[];
  /** By index, the chance of the totals before it, and of those from it on. Each is summed from its own end. */
  #before: Float64Array | undefined;
  #fromHere: Float64Array | undefined;

  constructor({ totals, chances }: Distribution) {
    this.totals = totals;
    // Over thousands of dice, the rounding of a face's chance adds up, and all in one direction.
    const mass = massOf({ totals, chances });
    this.#chances = chances.map((chance) => chance / mass);
  }

  /** Gives 10.5 rather than 10.500000000000002. */
  mean(): number {
    return simplestNear(
      this.#meanOf((total) => total),
      (this.#meanOf(Math.abs) * ROUNDING) / 10,
    );
  }

  deviation(): number {
    // Counted from the middle, so that a large modifier costs no digits.
    const middle = this.quantile(0.5);
    const offset = this.#meanOf((total) => total - middle);
    return Math.sqrt(this.#meanOf((total) => (total - middle - offset) ** 2));
  }

  chances(): Chance[] {
    return this.totals.map((total, index) => ({ total, chance: this.#chances[index] }));
  }

  chanceOf(total: number): number {
    const index = this.#countBelow(total);
    return this.totals[index] === total ? this.#chances[index] : 0;
  }

  atLeast(total: number): number {
    return this.#chanceFrom(this.#countBelow(total));
  }

  atMost(total: number): number {
    return this.#chanceBefore(this.#countUpTo(total));
  }

  /** The least total that is not passed with a chance of at least `share`. */
  quantile(share: number): number {
    const isReached = (index: number) =>
      share <= 0.5
        ? this.#chanceBefore(index + 1) >= share * (1 - ROUNDING)
        : this.#chanceFrom(index + 1) <= (1 - share) * (1 + ROUNDING);
    return this.totals[this.#firstIndex(isReached)];
  }

  against(other: Statistics): Contest {
    const higher = this.#meanOf((total) => other.#chanceBefore(other.#countBelow(total)));
    const equal = this.#meanOf((total) => other.chanceOf(total));
    const lower = this.#meanOf((total) => other.#chanceFrom(other.#countUpTo(total)));
    // So that a result which is certain comes to exactly 1.
    const all = higher + equal + lower;
    return Object.freeze({ higher: higher / all, equal: equal / all, lower: lower / all });
  }

  #meanOf(of: (total: number) => number): number {
    return this.totals.reduce((sum, total, index) => sum + of(total) * this.#chances[index], 0);
  }

  #countBelow(total: number): number {
    return this.#firstIndex((index) => this.totals[index] >= total);
  }

  #countUpTo(total: number): number {
    return this.#firstIndex((index) => this.totals[index] > total);
  }

  /** Bisects for the first index that passes a test which all later ones pass, or else gives the length. */
  #firstIndex(test: (index: number) => boolean): number {
    let low = 0;
    for (let high = this.totals.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (test(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  #chanceBefore(index: number): number {
    this.#before ??= runningSums(this.#chances);
    return this.#before[index];
  }

  #chanceFrom(index: number): number {
    this.#fromHere ??= runningSums(this.#chances.toReversed()).reverse();
    return this.#fromHere[index];
  }
}

/** From exactly 0 to exactly 1. Rounding takes none of those between to 1, which stands for what is certain. */
function runningSums(chances: readonly number[]): Float64Array {
  const sums = new Float64Array(chances.length + 1);
  for (let index = 1; index < chances.length; index++)
    sums[index] = Math.min(ALMOST_CERTAIN, sums[index - 1] + chances[index - 1]);
  sums[chances.length] = 1;
  return sums;
}
