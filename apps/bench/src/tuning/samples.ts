// A file of samples is a run of records: each piece's square, the side to move, and in two bytes the share of
// the points that this side can expect.
import { PIECE_COUNT, type Position } from "@jungle/rules/position";

export const SIDE = PIECE_COUNT;
const TARGET = SIDE + 1;
export const SAMPLE_SIZE = TARGET + 2;

export function sampleOf({ squares, side }: Position, points: number): Uint8Array {
  const scaled = Math.round(points * 0xffff);
  return Uint8Array.of(...squares, side, scaled & 0xff, scaled >> 8);
}

export const targetAt = (samples: Uint8Array, at: number): number =>
  (samples[at + TARGET] | (samples[at + TARGET + 1] << 8)) / 0xffff;

/** The engine's scores are 200 to a unit of log-odds. */
export const POINTS_PER_LOGIT = 200;

export const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));
