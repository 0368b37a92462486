import { Cell } from "./cell.js";
import { copyRectangle, type Grid, withCell } from "./grid.js";
import { ModelError, show } from "./model-error.js";
import { Owner } from "./owner.js";
import { type Piece, toPiece } from "./piece.js";
import { requireMember } from "./require-member.js";
import { formatSquare, parseSquare } from "./square-name.js";

/** A key that deep equality sees and JSON does not. A `#private` field would hide from both. */
const state = Symbol("state");

/**
 * A rectangle of cells. It knows no rule of the game: any piece may stand on any cell. Two boards with the same cells
 * are deeply equal. A board holds plain pieces and cells: of a subclass's instance, it copies the base class's fields.
 */
export class Board {
  readonly nbRows: number;
  readonly nbColumns: number;
  /** @internal */
  private readonly [state]: { grid: Grid };

  private constructor(grid: Grid) {
    this.nbRows = grid.length;
    this.nbColumns = grid[0].length;
    this[state] = { grid };
    Object.freeze(this);
  }

  /**
   * A board with a copy of `grid`, or `undefined` if its rows differ in length or it has no cell.
   * @throws {@link ModelError} `invalid-argument` if it holds anything but cells, `limit-exceeded` past a
   * million cells.
   */
  static create(grid: Grid): Board | undefined {
    const copy = copyRectangle(grid);
    return copy && new Board(copy);
  }

  /** The cells as they are now. A frozen snapshot: later changes to the board do not show in it. */
  get grid(): Grid {
    return this[state].grid;
  }

  /**
   * Puts a piece on an empty cell. Rows and columns count from 0.
   * @throws {@link ModelError} `off-board` or `occupied`.
   */
  insert(piece: Piece, row: number, column: number): void {
    const { cellType, initialOwner, piece: occupant } = this.#cellAt(row, column);
    if (occupant) throw new ModelError("occupied", `Row ${row}, column ${column} already holds ${occupant}.`);
    this[state].grid = withCell(this.grid, row, column, new Cell(cellType, initialOwner, toPiece(piece)));
  }

  /**
   * Takes the piece off a cell and returns it.
   * @throws {@link ModelError} `off-board` or `empty`.
   */
  removePiece(row: number, column: number): Piece {
    const { cellType, initialOwner, piece } = this.#cellAt(row, column);
    if (!piece) throw new ModelError("empty", `Row ${row}, column ${column} holds no piece.`);
    this[state].grid = withCell(this.grid, row, column, new Cell(cellType, initialOwner));
    return piece;
  }

  /** How many pieces `owner` has on the board, or how many there are in all. */
  countPieces(owner?: Owner): number {
    if (owner !== undefined) requireMember(Owner, owner, "an owner");
    return this.grid.flat().filter(({ piece }) => piece && (!owner || piece.owner === owner)).length;
  }

  /**
   * The name that players give a cell, such as `g3`. Ranks count up from row 0; files count up from the
   * last column, which is on player 1's left, and go on with `aa` after `z`.
   * @throws {@link ModelError} `off-board`.
   */
  squareName(row: number, column: number): string {
    this.#cellAt(row, column);
    return formatSquare(this.nbColumns - 1 - column, row);
  }

  /**
   * The row and column of a square such as `g3`, in either letter case: the inverse of `squareName`.
   * @throws {@link ModelError} `off-board`.
   */
  locate(square: string): readonly [row: number, column: number] {
    const found = parseSquare(square);
    if (found && found.rank < this.nbRows && found.file < this.nbColumns) {
      return Object.freeze([found.rank, this.nbColumns - 1 - found.file] as const);
    }
    const last = this.squareName(this.nbRows - 1, 0);
    throw new ModelError("off-board", `${show(square)} is off the board: squares go from a1 to ${last}.`);
  }

  /** An independent board with the same cells. */
  clone(): Board {
    return new Board(this.grid);
  }

  /** What `JSON.stringify` writes. `Board.create` takes its `grid` back. */
  toJSON(): { nbRows: number; nbColumns: number; grid: Grid } {
    return { nbRows: this.nbRows, nbColumns: this.nbColumns, grid: this.grid };
  }

  /** One line a row, from row 0, with `|` between its cells: `[1:lion] on .jungle, 1 | ø on .jungle, x | ...`. */
  toString(): string {
    return this.grid.map((cells) => cells.join(" | ")).join("\n");
  }

  /**
   * What Node's `console.log` shows: the size, and where each piece stands.
   * @internal
   */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    const pieces = this.grid.flatMap((cells, row) =>
      cells.flatMap(({ piece }, column) => (piece ? `${this.squareName(row, column)} ${piece}` : [])),
    );
    return `Board(${[`${this.nbRows} by ${this.nbColumns}`, ...pieces].join(", ")})`;
  }

  #cellAt(row: number, column: number): Cell {
    const cell = Number.isInteger(row) && Number.isInteger(column) && this.grid[row]?.[column];
    if (cell) return cell;
    const bounds = `rows go from 0 to ${this.nbRows - 1} and columns from 0 to ${this.nbColumns - 1}`;
    throw new ModelError("off-board", `Row ${row}, column ${column} is off the board: ${bounds}.`);
  }
}
