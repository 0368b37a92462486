// The evaluation is a small neural network over which piece stands where. It looks at the board four ways:
// from each player's seat, and in a mirror. All four share their weights, so the judgement has every symmetry
// of the game.
//
//   unit   = bias + the sum of one weight for each piece on its square     (UNITS of them in each view)
//   score  = the sum of output * max(unit, 0)², plus a plain worth for each piece on its square
//
// The outputs differ for the mover's views and the opponent's, and with the number of pieces left.
import { animalOf, PIECE_COUNT, pieceOf, SQUARE_COUNT, sideOf } from "@jungle/rules/position";
import weights from "./weights.json";

const FILES = 7;
const LAST_RANK = 56;

/** Two units share an integer, a unit in the low half and its mirror twin in the high, so one add moves both. */
export const UNITS: number = weights.biases.length;
/** A row is the units as player 1 sees them, then as player 2 does, then the plain worth to player 1. */
export const ROW = 2 * UNITS + 1;
export const WORTH = 2 * UNITS;

export const rowOf = (piece: number, square: number): number => ((piece << 6) | square) * ROW;

export interface Network {
  /** What each piece on each square adds to the sums. */
  readonly rows: Int32Array;
  /** The sums of an empty board. */
  readonly biases: Int32Array;
  /** For each number of pieces on the board: the mover's `UNITS` outputs, the opponent's, then a constant. */
  readonly outputs: Int32Array;
}

const pair = (low: number, high: number) => low + (high << 16);

let network: Network | undefined;

/** Lays the weights out for speed, the first time that they are needed. */
export function loadNetwork(): Network {
  network ??= {
    rows: layOutRows(),
    biases: Int32Array.from([...weights.biases, ...weights.biases, 0], (bias) => pair(bias, bias)),
    outputs: Int32Array.from(weights.stageByPieceCount.flatMap((stage) => weights.outputs[stage])),
  };
  return network;
}

function layOutRows(): Int32Array {
  const rows = new Int32Array(rowOf(PIECE_COUNT, 0));
  for (let piece = 0; piece < PIECE_COUNT; piece++) {
    for (let square = 0; square < SQUARE_COUNT; square++) {
      const row = rowOf(piece, square);
      const file = square % FILES;
      for (let seat = 0; seat < 2; seat++) {
        const seenPiece = pieceOf(sideOf(piece) ^ seat, animalOf(piece));
        const rankStart = seenPiece * SQUARE_COUNT + (seat === 0 ? square - file : LAST_RANK - square + file);
        const plain = weights.inputs[rankStart + file];
        const mirrored = weights.inputs[rankStart + FILES - 1 - file];
        for (let unit = 0; unit < UNITS; unit++)
          rows[row + seat * UNITS + unit] = pair(plain[unit], mirrored[unit]);
        rows[row + WORTH] += (plain[UNITS] + mirrored[UNITS]) * (seat === 0 ? 1 : -1);
      }
    }
  }
  return rows;
}
