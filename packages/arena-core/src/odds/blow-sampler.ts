import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import type { Blow } from "../blow.js";
import { type Distribution, layOut, valueAt, valueThroughout } from "../weapon/distribution.js";

/** A generator gives 32 bits, which pick one of this many points from 0 up to 1. */
const POINTS = 2 ** 32;
const SLICE_BITS = 10;
const SLICES = 2 ** SLICE_BITS;
const SEVERAL = -1;

/** Draws the damage of a blow from the distribution that the exact odds use: misses and armour are in it. */
export class BlowSampler {
  readonly #distribution: Distribution;
  readonly #generator: RandomGenerator;
  /** The damage in each equal slice of the distribution, or `SEVERAL`. It spares most draws a search. */
  readonly #slices = new Float64Array(SLICES);

  constructor(blow: Blow, generator: RandomGenerator) {
    this.#distribution = layOut(blow.runs);
    this.#generator = generator;
    for (let slice = 0; slice < SLICES; slice++) {
      const lastPoint = (slice + 1) / SLICES - 1 / POINTS;
      this.#slices[slice] = valueThroughout(this.#distribution, slice / SLICES, lastPoint) ?? SEVERAL;
    }
  }

  draw(): number {
    const bits = this.#generator.next();
    const damage = this.#slices[bits >>> (32 - SLICE_BITS)];
    return damage === SEVERAL ? valueAt(this.#distribution, (bits >>> 0) / POINTS) : damage;
  }
}
