// A file of samples holds whole games, a record for each position in the order of play:
//
//   16 bytes  each piece's square
//    1 byte   the side to move
//    1 byte   a bit for each of HOUSE_RULES that differs from the standard
//    1 byte   the flags below
//    2 bytes  the share of the points that the search expected for the side to move
import { presets, type Rules } from "@jungle/rules";
import { PIECE_COUNT, type Position } from "@jungle/rules/position";

export const SIDE = PIECE_COUNT;
export const RULES = SIDE + 1;
const FLAGS = RULES + 1;
const POINTS = FLAGS + 1;
export const SAMPLE_SIZE = POINTS + 2;

/** Nothing is being taken and no den is under threat, so the search would ask the network about it. */
export const QUIET = 1;
/** The search's move was played, so the next record tells more about this one. */
export const FOLLOWED = 2;

/** The rules that change what a position is worth. */
export const HOUSE_RULES: readonly (keyof Rules)[] = [
  "dogOverWolf",
  "elephantTakesRat",
  "ratCapturesAcrossShore",
  "ownRatBlocksJump",
  "tigerJumpsSideways",
  "ownTrapsWeaken",
  "noMoveIsDraw",
];

export function sampleOf({ squares, side, rules }: Position, flags: number, points: number): Uint8Array {
  const changes = HOUSE_RULES.reduce(
    (bits, name, bit) => (rules[name] === presets.standard[name] ? bits : bits | (1 << bit)),
    0,
  );
  const scaled = Math.round(points * 0xffff);
  return Uint8Array.of(...squares, side, changes, flags, scaled & 0xff, scaled >> 8);
}

export const flagsAt = (samples: Uint8Array, at: number): number => samples[at + FLAGS];

export const pointsAt = (samples: Uint8Array, at: number): number =>
  (samples[at + POINTS] | (samples[at + POINTS + 1] << 8)) / 0xffff;

/** The engine's scores are 200 to a unit of log-odds. */
export const POINTS_PER_LOGIT = 200;

export const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));
