// Zobrist keys. A hash is two halves of 30 bits, which every JavaScript engine keeps as plain integers.
import { NO_PIECE } from "./pieces.js";

/** Where the low half of a piece's key on a square lies in `KEYS`. The high half follows it. */
export const keyOf = (piece: number, square: number): number => ((piece << 6) | square) << 1;

/** The key that marks player 2's turn. */
export const TURN_KEY = keyOf(NO_PIECE, 0);

export const KEYS = Int32Array.from({ length: TURN_KEY + 2 }, (_, index) => {
  let bits = Math.imul(index + 1, 0x9e3779b1);
  for (const odd of [0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f]) bits = Math.imul(bits ^ (bits >>> 15), odd);
  return bits >>> 2;
});
