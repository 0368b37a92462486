import stringWidth from "string-width";
import { printable } from "./output.js";

const GAP = "  ";

/** The narrowest terminal in common use. */
export const COLUMNS = 80;

/** The columns that a cell takes in a terminal, where an emoji or a Chinese character takes two. */
export function widthOf(cell: string): number {
  return stringWidth(printable(cell));
}

/** Breaks a text into lines of at most `width` columns: after a comma where that will do, or else between words. */
export function flowed(text: string, width: number): string[] {
  const parts = printable(text)
    .split(/(?<=, )/)
    .flatMap((part) => (widthOf(part) > width / 2 ? part.split(/(?<= )/) : part));
  const lines = [""];
  for (const part of parts) {
    const line = lines[lines.length - 1];
    if (line !== "" && widthOf((line + part).trimEnd()) > width) lines.push(part);
    else lines[lines.length - 1] += part;
  }
  return lines.map((line) => line.trimEnd());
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
