import type { Blow } from "../blow.js";
import { convolve, lastOf } from "../damage/run.js";

/** Chances below this are dropped: they are at the end of what floating point holds, where it is slow. */
const VANISHING = 1e-305;

/** `chances[total]` is the chance of having dealt `total` damage. It is 0 outside `low` to `high`. */
export interface Totals {
  readonly chances: Float64Array;
  low: number;
  high: number;
}

/**
 * The damage that one attacker has dealt, blow after blow, to targets who never strike back. It does not
 * depend on the targets' hit points, so one onslaught serves all who wear the same armour.
 */
export class Onslaught {
  readonly blow: Blow;
  /** The targets' hit points, distinct and rising. */
  readonly hitPoints: readonly number[];
  /** How many blows `advance` strikes. */
  readonly stride: number;
  /** The number of blows struck. */
  blows = 0;
  /** The totals that leave the toughest target alive, after the latest blow and before it. */
  after: Totals;
  before: Totals;
  /**
   * The chances that a target is still standing after a blow of the latest stride, and that this very blow
   * felled them. Each target has a row: the last blow of the stride before, then those of this one.
   */
  readonly standing: Float64Array;
  readonly felled: Float64Array;
  /** For each target, the chance of being dead: 1 minus `standing` would lose it when it is small. */
  readonly #fallen: Float64Array;
  /** `[damage]` is the chance that a blow deals at least that. */
  readonly #atLeast: Float64Array;

  constructor(blow: Blow, hitPoints: readonly number[], stride: number) {
    const ceiling = hitPoints[hitPoints.length - 1];
    this.blow = blow;
    this.hitPoints = hitPoints;
    this.stride = stride;
    this.before = { chances: new Float64Array(ceiling), low: 0, high: -1 };
    this.after = { chances: new Float64Array(ceiling), low: 0, high: 0 };
    this.after.chances[0] = 1;
    this.standing = new Float64Array(this.rowOf(hitPoints.length)).fill(1);
    this.felled = new Float64Array(this.standing.length);
    this.#fallen = new Float64Array(hitPoints.length);
    this.#atLeast = chancesOfAtLeast(blow);
  }

  /** Where the row of a target starts in `standing` and `felled`. */
  rowOf(target: number): number {
    return target * (this.stride + 1);
  }

  advance(): void {
    const { standing, stride } = this;
    for (let row = 0; row < standing.length; row += stride + 1) standing[row] = standing[row + stride];
    for (let column = 1; column <= stride; column++) {
      this.#strike();
      this.#record(column);
    }
  }

  #strike(): void {
    const { after: from, before: to, blow } = this;
    const { chances } = to;
    if (to.low <= to.high) chances.fill(0, to.low, to.high + 1);
    for (const run of blow.runs) convolve(from.chances, from.low, from.high, run, chances);

    to.low = from.low + blow.least;
    to.high = from.low > from.high ? -1 : Math.min(from.high + blow.most, chances.length - 1);
    while (to.low <= to.high && chances[to.low] < VANISHING) chances[to.low++] = 0;
    while (to.low <= to.high && chances[to.high] < VANISHING) chances[to.high--] = 0;

    this.before = from;
    this.after = to;
    this.blows++;
  }

  #record(column: number): void {
    const { hitPoints, standing, felled, after } = this;
    const toughest = hitPoints.length - 1;
    for (let target = 0, alive = 0; target <= toughest; target++) {
      alive += sumOf(after, target === 0 ? 0 : hitPoints[target - 1], hitPoints[target]);
      standing[this.rowOf(target) + column] = alive;
    }

    const fallen = this.#fallen;
    felled[this.rowOf(toughest) + column] = this.#chanceOfFelling(hitPoints[toughest]);
    fallen[toughest] += felled[this.rowOf(toughest) + column];
    for (let target = toughest - 1; target >= 0; target--) {
      const cell = this.rowOf(target) + column;
      const dead = fallen[target + 1] + sumOf(after, hitPoints[target], hitPoints[target + 1]);
      // Of the two differences that give it, the one between smaller numbers loses fewer digits.
      felled[cell] = Math.max(0, dead < 0.5 ? dead - fallen[target] : standing[cell - 1] - standing[cell]);
      fallen[target] = dead;
    }
  }

  #chanceOfFelling(hitPoints: number): number {
    const { chances, low, high } = this.before;
    let felled = 0;
    for (let total = Math.max(low, hitPoints - this.blow.most); total <= high; total++) {
      felled += chances[total] * this.#atLeast[hitPoints - total];
    }
    return felled;
  }
}

/** The chance of a total from `from` up to, but not including, `to`. */
function sumOf({ chances, low, high }: Totals, from: number, to: number): number {
  let sum = 0;
  for (let total = Math.max(from, low), end = Math.min(to - 1, high); total <= end; total++)
    sum += chances[total];
  return sum;
}

function chancesOfAtLeast({ runs, most }: Blow): Float64Array {
  const chances = new Float64Array(most + 1);
  for (const run of runs) {
    const each = run.chance / run.count;
    for (let damage = lastOf(run); damage >= run.first; damage -= run.step) chances[damage] += each;
  }
  for (let damage = most - 1; damage >= 0; damage--) chances[damage] += chances[damage + 1];
  return chances;
}
