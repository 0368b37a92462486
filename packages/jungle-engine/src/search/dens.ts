// A piece on an enemy trap enters the den next move, and nothing can step in its way. It is Jungle's check:
// the only answers are to take it, or to enter the other den first.
import { DENS, moveTo, type Position, SQUARE_COUNT, sideOf, TRAPS } from "@jungle/rules/position";

const FILES = 7;
const TRAP_SQUARES = Uint8Array.from(TRAPS.flat());

/** For each square, the side whose trap it is, or -1. */
const TRAP_OWNERS = Int8Array.from({ length: SQUARE_COUNT }, (_, square) =>
  TRAPS.findIndex((traps) => traps.includes(square)),
);

/** For each trap, the squares from which it can be reached. */
const APPROACHES = Array.from({ length: SQUARE_COUNT }, (_, trap) =>
  [trap - FILES, trap - 1, trap + 1, trap + FILES].filter(
    (square) => square >= 0 && square < SQUARE_COUNT && !DENS.includes(square),
  ),
);

/** The square of an enemy on one of `side`'s traps, or -1. */
export function intruderAt(board: Uint8Array, side: number): number {
  for (let at = side * 3; at < side * 3 + 3; at++) {
    if (sideOf(board[TRAP_SQUARES[at]]) === (side ^ 1)) return TRAP_SQUARES[at];
  }
  return -1;
}

/** Whether a move steps on an enemy trap with no enemy beside it to take the piece. */
export function stormsDen({ board, side }: Position, move: number): boolean {
  const trap = moveTo(move);
  return TRAP_OWNERS[trap] === (side ^ 1) && !isGuarded(board, APPROACHES[trap], side ^ 1);
}

function isGuarded(board: Uint8Array, approaches: readonly number[], side: number): boolean {
  for (let at = 0; at < approaches.length; at++) if (sideOf(board[approaches[at]]) === side) return true;
  return false;
}
