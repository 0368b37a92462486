import type { Board, Cell } from "@jungle/model";
import { lookUp } from "./look-up.js";
import { SymbolsError } from "./symbols-error.js";
import { type Symbols, THEMES, type Theme } from "./themes.js";

/** How to draw a board. Squares are named as in `g3`. */
export interface RenderOptions {
  /** `emoji` by default. */
  readonly theme?: Theme | undefined;
  /** The player whose camp is at the bottom: `player2` by default, which puts row 0 on top. */
  readonly seat?: "player1" | "player2" | undefined;
  /** Writes the ranks on the left and the files below. */
  readonly coordinates?: boolean | undefined;
  /** Two squares to put in `[brackets]`. A move from `@jungle/rules` fits. */
  readonly lastMove?: { readonly from: string; readonly to: string } | undefined;
  /** Squares to put in `(parentheses)`, which win over brackets. */
  readonly destinations?: readonly string[] | undefined;
}

type Frame = readonly [left: string, right: string];

const NO_FRAME: Frame = [" ", " "];
const SYMBOLS_PER_CELL = 3;

/**
 * Draws a board, one line a row, with no final line break. A cell shows its terrain, then the animal on it
 * and that animal's owner.
 * @throws {@link SymbolsError} `invalid-argument` for an unknown theme or seat, `off-board` for a marked
 * square that the board lacks.
 */
export function renderBoard(board: Board, options: RenderOptions = {}): string {
  if (typeof board?.squareName !== "function") {
    throw new SymbolsError("invalid-argument", `Expected a board, got ${String(board)}.`);
  }
  const symbols = lookUp(THEMES, options.theme ?? "emoji", "a theme");
  const turned = lookUp({ player1: true, player2: false }, options.seat ?? "player2", "a seat");
  const inSeatOrder = <Item>(items: Item[]) => (turned ? items.toReversed() : items);

  const names = board.grid.map((cells, row) => cells.map((_, column) => board.squareName(row, column)));
  const frames = framesOf(options, names.flat());
  const rows = board.grid.map((cells, row) => {
    const drawn = cells.map((cell, column) => {
      const [left, right] = frames.get(names[row][column]) ?? NO_FRAME;
      return left + drawCell(cell, symbols) + right;
    });
    return inSeatOrder(drawn).join("");
  });

  let lines = inSeatOrder(rows);
  if (options.coordinates) {
    const margin = String(board.nbRows).length;
    const cellWidth = SYMBOLS_PER_CELL * symbols.width + NO_FRAME.length;
    const files = names[0].map((name) => ` ${name.slice(0, -1)}`.padEnd(cellWidth));
    lines = inSeatOrder(rows.map((line, row) => `${String(row + 1).padStart(margin)} ${line}`));
    lines.push(`${" ".repeat(margin)} ${inSeatOrder(files).join("")}`);
  } else if (frames.size === 0) {
    lines = lines.map((line) => line.slice(NO_FRAME[0].length));
  }
  return lines.map((line) => line.trimEnd()).join("\n");
}

function drawCell({ cellType, piece }: Cell, { width, cellTypes, animals, owners }: Symbols): string {
  const parts = [cellTypes[cellType], piece ? animals[piece.animal] : " ", owners[piece?.owner ?? "noOne"]];
  return parts.map((symbol) => (symbol === " " ? " ".repeat(width) : symbol)).join("");
}

function framesOf({ lastMove, destinations = [] }: RenderOptions, squares: string[]): Map<string, Frame> {
  const frames = new Map<string, Frame>();
  if (lastMove) frames.set(lastMove.from, ["[", "]"]).set(lastMove.to, ["[", "]"]);
  for (const square of destinations) frames.set(square, ["(", ")"]);
  for (const square of frames.keys()) {
    if (!squares.includes(square))
      throw new SymbolsError("off-board", `The board has no square "${square}".`);
  }
  return frames;
}
