// pure-rand does not promise the same numbers from one version to the next, and seeded fights do. So the
// manifests pin its exact version: raise it only if the seeds in referee.test.ts still give their fights.
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { ArenaError } from "./arena-error.js";
import { optionalFunction, refuse, requireText } from "./checks.js";
import type { Side } from "./duel.js";

/** Gives a number from 0 up to, but not including, 1, as `Math.random` does. */
export type RandomSource = () => number;

/** Where randomness comes from: one or the other, or else `Math.random`. */
export interface RandomOptions {
  /** A finite number or a text. `7` and `"7"` are the same seed. */
  readonly seed?: number | string | undefined;
  /** Your own generator. */
  readonly random?: RandomSource | undefined;
}

const MAX_SEED_LENGTH = 1000;
const GOLDEN_RATIO = 0x9e3779b9;

/** Calls a generator that may be the caller's, and checks what it gives. */
export function draw(random: RandomSource): number {
  const drawn =
    typeof random === "function" ? random() : refuse("The random generator", "a function", random);
  if (typeof drawn === "number" && drawn >= 0 && drawn < 1) return drawn;
  return refuse("Each result of the random generator", "a number from 0 up to, but not including, 1", drawn);
}

export function tossCoin(random: RandomSource): Side {
  return draw(random) < 0.5 ? "fighter1" : "fighter2";
}

/** The random numbers that the options ask for. With a seed, `generator` is what changes as they are drawn. */
export function randomnessFrom({ seed, random }: RandomOptions): {
  random: RandomSource;
  generator?: RandomGenerator;
} {
  if (seed === undefined) return { random: optionalFunction(random, "The option random") ?? Math.random };
  if (random !== undefined)
    throw new ArenaError("invalid-argument", "Give a seed or a random function, not both.");
  const generator = seededGenerator(seed);
  return { random: () => uniformFloat64(generator), generator };
}

export function seededGenerator(seed: number | string): RandomGenerator {
  if (typeof seed !== "string" && !Number.isFinite(seed)) refuse("A seed", "a finite number or a text", seed);
  const text = requireText(String(seed), "The seed", MAX_SEED_LENGTH).normalize();
  return xoroshiro128plusFromState(stateFor(text));
}

/**
 * Hashes a seed into all 128 bits of the generator's state. Seeded directly, the generator would begin alike
 * for neighbouring numbers. Every seeded fight depends on this function: it must never change.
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
