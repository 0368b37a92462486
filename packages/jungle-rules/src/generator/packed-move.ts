// A move is one integer, never 0, that holds all it takes to make and unmake it:
//
//   bits 0-5: to    bits 6-9: piece    bits 10-15: from    bits 16-20: the piece taken, or NO_PIECE
import { squareName } from "./squares.js";

export const CAPTURED_SHIFT = 16;

/** No position has more moves than this: eight pieces, each with four directions. */
export const MAX_MOVES = 32;

/** The move of a piece between two squares. `captured` is the piece taken, or `NO_PIECE`. */
export const packMove = (piece: number, from: number, to: number, captured: number): number =>
  to | (piece << 6) | (from << 10) | (captured << CAPTURED_SHIFT);

/** The square that a move reaches. */
export const moveTo = (move: number): number => move & 63;
/** The piece that moves. */
export const movePiece = (move: number): number => (move >> 6) & 15;
/** The square that a move leaves. */
export const moveFrom = (move: number): number => (move >> 10) & 63;
/** The piece that a move takes, or `NO_PIECE`. */
export const moveCaptured = (move: number): number => move >> CAPTURED_SHIFT;

/** A move as players write it, such as `g3g4`. */
export const moveName = (move: number): string => squareName(moveFrom(move)) + squareName(moveTo(move));
