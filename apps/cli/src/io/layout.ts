import stringWidth from "string-width";
import { printable } from "./output.js";

const GAP = "  ";

/** The columns that a cell takes in a terminal, where an emoji or a Chinese character takes two. */
export function widthOf(cell: string): number {
  return stringWidth(printable(cell));
}

/** Lines up rows of cells. Columns align to the right, except those whose index is in `left`. */
export function aligned(rows: readonly (readonly string[])[], left: readonly number[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  const pad = (cell: string, column: number) => {
    const padding = " ".repeat(widths[column] - widthOf(cell));
    return left.includes(column) ? printable(cell) + padding : padding + printable(cell);
  };
  return rows.map((row) => row.map(pad).join(GAP).trimEnd()).join("\n");
}
