import type { Board, Cell } from "@jungle/model";
import { lookUp } from "./look-up.js";
import { type RenderOptions, requireRenderOptions } from "./render-options.js";
import { SymbolsError, show } from "./symbols-error.js";
import { type Symbols, THEMES } from "./themes.js";

type Frame = readonly [left: string, right: string];

const NO_FRAME: Frame = [" ", " "];
const SYMBOLS_PER_CELL = 3;

/**
 * Draws a board, one line a row, with no final line break. A cell shows its terrain, then the animal on it
 * and that animal's owner.
 * @throws {@link SymbolsError} `invalid-argument` for a wrong or unknown option, `off-board` for a marked
 * square that the board lacks.
 */
export function renderBoard(board: Board, options: RenderOptions = {}): string {
  if (typeof board?.squareName !== "function") {
    throw new SymbolsError("invalid-argument", `Expected a board, such as game.board, got ${show(board)}.`);
  }
  requireRenderOptions(options);
  const { theme = "emoji", seat = "player2" } = options;
  const symbols = lookUp(THEMES, theme, "a theme");
  const turned = lookUp({ player1: true, player2: false }, seat, "a seat");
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
  const mark = (square: string, frame: Frame) => {
    const name = square.trim().toLowerCase();
    if (!squares.includes(name))
      throw new SymbolsError("off-board", `The board has no square ${show(square)}.`);
    frames.set(name, frame);
  };
  for (const square of lastMove ? [lastMove.from, lastMove.to] : []) mark(square, ["[", "]"]);
  for (const goal of destinations) mark(typeof goal === "string" ? goal : goal.to, ["(", ")"]);
  return frames;
}
