export { Animal } from "./animal.js";
export { Board } from "./board.js";
export { Cell } from "./cell.js";
export { CellType } from "./cell-type.js";
export { classicBoard } from "./classic-board.js";
export type { Grid } from "./grid.js";
export { ModelError, type ModelErrorCode } from "./model-error.js";
export { describeOwner, Owner } from "./owner.js";
export { Piece } from "./piece.js";
