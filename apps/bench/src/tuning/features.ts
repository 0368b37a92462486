// What the network sees of a position. See evaluation/network.ts in the engine, which numbers them the same way.
import { animalOf, NO_SQUARE, PIECE_COUNT, pieceOf, SQUARE_COUNT, sideOf } from "@jungle/rules/position";
import { HOUSE_RULES, RULES, SIDE } from "./samples.js";

const [FILES, RANKS] = [7, 9];
const [DOG, WOLF] = [2, 3];
const DOG_OVER_WOLF = 1 << HOUSE_RULES.indexOf("dogOverWolf");

/** The features of a piece on a square come first, then one that is always on, then one for each house rule. */
export const PLACEMENTS = PIECE_COUNT * SQUARE_COUNT;
/** @alias The number of the feature that follows the placements. */
export const ALWAYS = PLACEMENTS;
export const FEATURES = ALWAYS + 1 + HOUSE_RULES.length;
export const MAX_ACTIVE = PIECE_COUNT + 1 + HOUSE_RULES.length;
/** The mover's seat, plain and mirrored, then the opponent's. */
export const VIEWS = 4;

/** Each feature as each view sees it when player 1 is to move. */
const SEEN = Uint16Array.from({ length: FEATURES * VIEWS }, (_, index) => {
  const [view, feature] = [index % VIEWS, Math.floor(index / VIEWS)];
  if (feature >= PLACEMENTS) return feature;
  const { piece, rank, file } = placementOf(feature);
  const square = (view & 2 ? RANKS - 1 - rank : rank) * FILES + (view & 1 ? FILES - 1 - file : file);
  return pieceOf(sideOf(piece) ^ (view >> 1), animalOf(piece)) * SQUARE_COUNT + square;
});

export function placementOf(feature: number): { piece: number; rank: number; file: number } {
  const square = feature % SQUARE_COUNT;
  return {
    piece: Math.floor(feature / SQUARE_COUNT),
    rank: Math.floor(square / FILES),
    file: square % FILES,
  };
}

/**
 * Lists the features that each view sees in the sample at `at`, in a run of `MAX_ACTIVE` for each, and returns how
 * many a view has.
 */
export function listFeatures(samples: Uint8Array, at: number, lists: Uint32Array): number {
  const rules = samples[at + RULES];
  const seat = samples[at + SIDE] << 1;
  let count = 0;
  const list = (feature: number) => {
    for (let view = 0; view < VIEWS; view++)
      lists[view * MAX_ACTIVE + count] = SEEN[feature * VIEWS + (view ^ seat)];
    count++;
  };
  for (let piece = 0; piece < PIECE_COUNT; piece++) {
    const swaps = rules & DOG_OVER_WOLF && (animalOf(piece) === DOG || animalOf(piece) === WOLF);
    const square = samples[at + piece];
    if (square !== NO_SQUARE) list((swaps ? piece ^ DOG ^ WOLF : piece) * SQUARE_COUNT + square);
  }
  list(ALWAYS);
  for (let rule = 0; rules >> rule !== 0; rule++) if (rules & (1 << rule)) list(ALWAYS + 1 + rule);
  return count;
}

export function pieceCountAt(samples: Uint8Array, at: number): number {
  let count = 0;
  for (let piece = 0; piece < PIECE_COUNT; piece++) if (samples[at + piece] !== NO_SQUARE) count++;
  return count;
}
