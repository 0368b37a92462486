// A square is rank * 7 + file, both counted from 0: a1 is 0, g1 is 6 and g9 is 62.
import { type Board, type Cell, classicBoard } from "@jungle/model";

export const FILES = 7;
export const RANKS = 9;
/** Squares are numbered from 0 (a1) to 62 (g9), rank by rank. */
export const SQUARE_COUNT = 63;
/** Where a piece stands that is not on the board. */
export const NO_SQUARE = 63;

export const fileOf = (square: number): number => square % FILES;
export const rankOf = (square: number): number => Math.floor(square / FILES);

/** A square as players write it, such as `g3`. */
export function squareName(square: number): string {
  return `${"abcdefg"[fileOf(square)]}${rankOf(square) + 1}`;
}

/** The square of a name in either letter case, if the board has it. */
export function parseSquare(name: string): number | undefined {
  if (!/^[a-g][1-9]$/i.test(name)) return undefined;
  return (Number(name[1]) - 1) * FILES + "abcdefg".indexOf(name[0].toLowerCase());
}

/** The cells of a 9 by 7 board, by square. The model's grid is drawn from player 2's seat. */
export function cellsOf({ grid }: Board): Cell[] {
  return grid.flatMap((row) => row.toReversed());
}

/** The classic board's cells, by square. */
export const TERRAIN: readonly Cell[] = cellsOf(classicBoard());

const squaresOf = (cellType: string) => [...TERRAIN.keys()].filter((at) => TERRAIN[at].cellType === cellType);
const WATER = squaresOf("water");

/** The square of each side's own den. */
export const DENS: readonly number[] = Object.freeze(squaresOf("den"));

/** The three traps around each side's own den. */
export const TRAPS: readonly (readonly number[])[] = Object.freeze(
  ["player1", "player2"].map((owner) =>
    Object.freeze(squaresOf("trap").filter((square) => TERRAIN[square].initialOwner === owner)),
  ),
);

/** A bit of its own for each of the twelve water squares, and 0 for land and `NO_SQUARE`. */
export const WATER_BITS = Int32Array.from({ length: SQUARE_COUNT + 1 }, (_, square) =>
  WATER.includes(square) ? 1 << WATER.indexOf(square) : 0,
);

export const isWater = (square: number): boolean => WATER_BITS[square] !== 0;
