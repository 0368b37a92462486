import type { Cell } from "@jungle/model";
import type { Game } from "@jungle/rules";

/** A square where it is drawn: `x` and `y` count from the top left. */
export interface Square {
  readonly name: string;
  readonly cell: Cell;
  readonly x: number;
  readonly y: number;
}

/** The rows as player 1 sees them, with a1 at the bottom left, or as player 2 does if flipped. */
export function rowsOf({ board }: Game, isFlipped: boolean): Square[][] {
  const { nbRows, nbColumns, grid } = board;
  return Array.from({ length: nbRows }, (_, y) =>
    Array.from({ length: nbColumns }, (_, x) => {
      const [row, column] = isFlipped ? [y, x] : [nbRows - 1 - y, nbColumns - 1 - x];
      return { name: board.squareName(row, column), cell: grid[row][column], x, y };
    }),
  );
}

/** Where a key takes the focus, or `undefined` for a key that does not move it. The edges stop it. */
export function squareAfterKey(rows: Square[][], from: Square, key: string): Square | undefined {
  const { x, y } = from;
  const targets = new Map([
    ["ArrowUp", rows[y - 1]?.[x]],
    ["ArrowDown", rows[y + 1]?.[x]],
    ["ArrowLeft", rows[y][x - 1]],
    ["ArrowRight", rows[y][x + 1]],
    ["Home", rows[y][0]],
    ["End", rows[y].at(-1)],
  ]);
  return targets.has(key) ? (targets.get(key) ?? from) : undefined;
}
