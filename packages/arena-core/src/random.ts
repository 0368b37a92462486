import { seededRandom } from "@arena/dice";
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

/** The random numbers that the options ask for, and their `seed` in its one spelling, if they have one. */
export function randomnessFrom({ seed, random }: RandomOptions): { random: RandomSource; seed?: string } {
  if (seed === undefined) return { random: optionalFunction(random, "The option random") ?? Math.random };
  if (random !== undefined)
    throw new ArenaError("invalid-argument", "Give a seed or a random function, not both.");
  if (typeof seed !== "string" && !Number.isFinite(seed)) refuse("A seed", "a finite number or a text", seed);
  const text = requireText(String(seed), "The seed", MAX_SEED_LENGTH);
  return { random: seededRandom(text), seed: text.normalize() };
}
