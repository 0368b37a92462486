// A side is 0 for player 1 and 1 for player 2. A piece is side * 8 + animal, with the animals numbered from
// the rat (0) to the elephant (7). No side has two of an animal, so that number names one piece for good.

export const RAT = 0;
export const DOG = 2;
export const WOLF = 3;
export const TIGER = 5;
export const LION = 6;
export const ELEPHANT = 7;

/** Pieces are numbered from 0 to 15. */
export const PIECE_COUNT = 16;
/** Stands in place of a piece, on an empty square or for a move that takes nothing. */
export const NO_PIECE = 16;

/** 0 for a piece of player 1, and 1 for a piece of player 2. */
export const sideOf = (piece: number): number => piece >> 3;
/** From 0 for a rat to 7 for an elephant, in the order of the model's `Animal`. */
export const animalOf = (piece: number): number => piece & 7;
/** The piece that is one side's animal. */
export const pieceOf = (side: number, animal: number): number => (side << 3) | animal;
/** One side's share of a set of pieces that has bit `piece` set for each. */
export const ofSide = (pieces: number, side: number): number => pieces & (0xff << (side << 3));
/** The highest-numbered piece of a set that is not empty. */
export const lastOf = (pieces: number): number => 31 - Math.clz32(pieces);
