// Random words in bulk, by the sfc32 algorithm. Drawing each from pure-rand would take a third of a
// simulation's time, as its state goes through memory; here the state stays in registers for a whole refill.
import { draw, type RandomSource } from "../random.js";

/** The generator's state, from four of the caller's random numbers. Any state is a good one. */
export function wordSource(random: RandomSource): Int32Array {
  return Int32Array.from({ length: 4 }, () => draw(random) * 2 ** 32);
}

/** Fills `words` with random 32-bit integers, and moves `source` on. */
export function refill(words: Int32Array, source: Int32Array): void {
  let a = source[0];
  let b = source[1];
  let c = source[2];
  let counter = source[3];
  for (let position = 0; position < words.length; position++) {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    words[position] = word;
  }
  source.set([a, b, c, counter]);
}
