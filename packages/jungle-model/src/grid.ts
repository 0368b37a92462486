import { Cell } from "./cell.js";
import { ModelError, show } from "./model-error.js";

/** Rows of cells, read as `grid[row][column]`. */
export type Grid = readonly (readonly Cell[])[];

const MAX_CELLS = 1_000_000;

/** A frozen copy of `grid`, or `undefined` if it is not a rectangle with at least one cell. */
export function copyRectangle(grid: Grid): Grid | undefined {
  if (!Array.isArray(grid) || grid.findIndex((row) => !Array.isArray(row)) >= 0) {
    throw new ModelError("invalid-argument", "A grid is an array of rows, each an array of cells.");
  }
  const width = grid[0]?.length ?? 0;
  if (width === 0 || grid.some((row) => row.length !== width)) return undefined;
  if (grid.length * width > MAX_CELLS) {
    throw new ModelError("limit-exceeded", `${grid.length} by ${width} is more than ${MAX_CELLS} cells.`);
  }
  const copyRow = (cells: readonly Cell[], row: number) =>
    Object.freeze(Array.from(cells, (cell, column) => toCell(cell, row, column)));
  return Object.freeze(grid.map(copyRow));
}

/** A frozen grid like `grid` but for one cell. The other rows are shared. */
export function withCell(grid: Grid, row: number, column: number, cell: Cell): Grid {
  return Object.freeze(grid.with(row, Object.freeze(grid[row].with(column, cell))));
}

/** Also accepts whatever has a cell's fields: parsed JSON, or a cell from another copy of this package. */
function toCell(value: Cell, row: number, column: number): Cell {
  if (typeof value !== "object" || value === null) {
    throw new ModelError(
      "invalid-argument",
      `Row ${row}, column ${column} holds ${show(value)}, not a cell.`,
    );
  }
  if (Object.getPrototypeOf(value) === Cell.prototype) return value;
  return new Cell(value.cellType, value.initialOwner, value.piece);
}
