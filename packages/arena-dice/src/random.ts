// pure-rand does not promise the same numbers from one version to the next, and seeds do. So the manifests pin its
// exact version: raise it only if the seeds in the tests of dice, duels and battles still give their results.
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { refuse, requireOptions } from "./checks.js";
import { DiceError } from "./dice-error.js";
import { exceeded, MAX_SEED_LENGTH } from "./limits.js";

/** Gives a number from 0 up to, but not including, 1, as `Math.random` does. */
export type RandomSource = () => number;

/** Where a roll's randomness comes from: one or the other, or else `Math.random`. */
export interface RollOptions {
  /** The same seed gives the same roll, on every platform. `7` and `"7"` are the same seed. */
  readonly seed?: number | string | undefined;
  /**
   * Your own generator, which is called once for each face: with `x`, a die of `n` sides shows `1 + floor(x * n)`. Sets of
   * dice are rolled from left to right: all the dice of a set, then their explosions, then their rerolls.
   */
  readonly random?: RandomSource | undefined;
}

const GOLDEN_RATIO = 0x9e3779b9;

/**
 * A generator for a whole series of rolls that a seed repeats, on every platform. It is not fit for secrets.
 * @throws {@link DiceError} `invalid-argument`; `limit-exceeded` past 1,000 characters.
 */
export function seededRandom(seed: number | string): RandomSource {
  if (typeof seed !== "string" && !Number.isFinite(seed)) refuse("A seed", "a finite number or a text", seed);
  const text = String(seed);
  if (text.length > MAX_SEED_LENGTH) exceeded(MAX_SEED_LENGTH, "The seed is longer than # characters.");
  const generator = xoroshiro128plusFromState(stateFor(text.normalize()));
  return () => uniformFloat64(generator);
}

export function randomFrom(options: RollOptions): RandomSource {
  const { seed, random } = requireOptions(options, "The options of a roll", ["seed", "random"]);
  if (seed === undefined) return random === undefined ? Math.random : random;
  if (random === undefined) return seededRandom(seed);
  throw new DiceError("invalid-argument", "Give a seed or a random function, not both.");
}

/**
 * Hashes a seed into all 128 bits of the generator's state. Seeded directly, the generator would begin alike
 * for neighbouring numbers. Every seeded roll, duel and battle depends on this function: it must never change.
 */
function stateFor(text: string): number[] {
  const state = [1, 2, 3, 4].map((lane) => {
    let hash = scramble(Math.imul(lane, GOLDEN_RATIO));
    for (let index = 0; index < text.length; index++) {
      hash = scramble((hash ^ text.charCodeAt(index)) + GOLDEN_RATIO);
    }
    return hash;
  });
  state[0] |= 1; // A state of zeros would give nothing but zeros.
  return state;
}

/** Lets each of 32 bits affect all the others, with the constants of MurmurHash3. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
