// The move generator under `Game`, for engines and solvers: numbers in place of objects, and no checks.
export { type FenFields, formatFen, parseFen } from "./fen.js";
export { canStand, strengthOf } from "./generator/movement.js";
export {
  MAX_MOVES,
  moveCaptured,
  moveFrom,
  moveName,
  movePiece,
  moveTo,
} from "./generator/packed-move.js";
export { animalOf, NO_PIECE, PIECE_COUNT, pieceOf, sideOf } from "./generator/pieces.js";
export { Position } from "./generator/position.js";
export { DENS, NO_SQUARE, parseSquare, SQUARE_COUNT, TRAPS } from "./generator/squares.js";
export { unpackMove } from "./move.js";
export { CAPTURE_CLOCK_LIMIT, REPETITION_LIMIT } from "./rules.js";
