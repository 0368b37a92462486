import {
  animalOf,
  moveCaptured,
  moveFrom,
  movePiece,
  moveTo,
  NO_PIECE,
  NO_SQUARE,
  PIECE_COUNT,
  type Position,
  pieceOf,
  sideOf,
  strengthOf,
} from "@jungle/rules/position";
import { MAX_PLY } from "../search/score.js";
import { loadNetwork, ROW, rowOf, UNITS, WORTH } from "./network.js";

// Units count in 128ths, so their squares need a shift of 14 bits. Part of it comes early, to stay within 32.
const EARLY_SHIFT = 5;
const LATE_SHIFT = 9;

/**
 * Judges the positions along a line. Each ply keeps the network's sums, which differ from its parent's by two
 * or three rows, and are brought up to date only for the positions that need a judgement.
 */
export class Evaluator {
  readonly #network = loadNetwork();
  readonly #sums = new Int32Array((MAX_PLY + 1) * ROW);
  /** The network knows animals by their strength, which a house rule can reorder. */
  readonly #roles = new Uint8Array(PIECE_COUNT);
  /** The sums are right for every ply up to this one. */
  #current = 0;

  start({ squares, rules }: Position): void {
    const { rows, biases } = this.#network;
    this.#sums.set(biases);
    this.#current = 0;
    squares.forEach((square, piece) => {
      this.#roles[piece] = pieceOf(sideOf(piece), strengthOf(rules, animalOf(piece)));
      if (square === NO_SQUARE) return;
      for (let at = 0; at < ROW; at++) this.#sums[at] += rows[rowOf(this.#roles[piece], square) + at];
    });
  }

  /** To be called when the line changes after `ply`. */
  forgetAfter(ply: number): void {
    if (this.#current > ply) this.#current = ply;
  }

  /** The score for `side`, to move at `ply`. `line[p]` is the move that led to ply `p`. */
  judge(line: Int32Array, ply: number, side: number, pieceCount: number): number {
    while (this.#current < ply) this.#advance(line[++this.#current]);
    const sums = this.#sums;
    const { outputs } = this.#network;
    const start = ply * ROW;
    const weights = pieceCount * ROW;
    const own = weigh(sums, start + side * UNITS, outputs, weights);
    const other = weigh(sums, start + (side ^ 1) * UNITS, outputs, weights + UNITS);
    const worth = side === 0 ? sums[start + WORTH] : 0 - sums[start + WORTH];
    return ((own + other) >> LATE_SHIFT) + worth + outputs[weights + WORTH];
  }

  #advance(move: number): void {
    const sums = this.#sums;
    const { rows } = this.#network;
    const child = this.#current * ROW;
    const parent = child - ROW;
    const role = this.#roles[movePiece(move)];
    const left = rowOf(role, moveFrom(move));
    const reached = rowOf(role, moveTo(move));
    for (let at = 0; at < ROW; at++) {
      sums[(child + at) | 0] = sums[(parent + at) | 0] - rows[(left + at) | 0] + rows[(reached + at) | 0];
    }
    if (moveCaptured(move) === NO_PIECE) return;
    const taken = rowOf(this.#roles[moveCaptured(move)], moveTo(move));
    for (let at = 0; at < ROW; at++) sums[child + at] -= rows[taken + at];
  }
}

/** One seat's two views. `| 0` and `imul` keep the arithmetic on plain integers, without overflow checks. */
function weigh(sums: Int32Array, start: number, outputs: Int32Array, weights: number): number {
  let total = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    const pair = sums[(start + unit) | 0];
    const low = atLeastZero((pair << 16) >> 16);
    // A negative low half has borrowed from the high one: rounding gives that back.
    const high = atLeastZero((pair + 0x8000) >> 16);
    const squares = (Math.imul(low, low) + Math.imul(high, high)) >> EARLY_SHIFT;
    total = (total + Math.imul(squares, outputs[(weights + unit) | 0])) | 0;
  }
  return total;
}

const atLeastZero = (value: number) => value & ~(value >> 31);
