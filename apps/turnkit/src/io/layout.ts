// Text laid out in a terminal's columns.
import stringWidth from "string-width";
import { printable } from "./output.js";

type Rows = readonly (readonly string[])[];

const GAP = "  ";
/** How many characters of a long text are shown on each side of a fault. */
const FAULT_MARGIN = 30;

/** The narrowest terminal in common use. */
export const COLUMNS = 80;

/** The columns that a cell takes in a terminal, where an emoji or a Chinese character takes two. */
export function widthOf(cell: string): number {
  return stringWidth(printable(cell));
}

/** Breaks a paragraph between words, into lines of at most `width` columns. */
export function wrapped(text: string, width = COLUMNS): string[] {
  return filled(wordsOf(text.replaceAll("\n", " ")), width);
}

/** As `wrapped`, for a text that holds a list: it breaks after a comma where that will do. */
export function flowed(text: string, width = COLUMNS): string[] {
  const items = printable(text).split(/(?<=, )/);
  return filled(
    items.flatMap((item) => (widthOf(item) > width / 2 ? wordsOf(item) : item)),
    width,
  );
}

const wordsOf = (text: string) => text.split(/(?<= )/);

function filled(parts: readonly string[], width: number): string[] {
  const lines = [""];
  for (const part of parts) {
    const line = lines[lines.length - 1];
    if (line !== "" && widthOf((line + part).trimEnd()) > width) lines.push(part);
    else lines[lines.length - 1] += part;
  }
  return lines.map((line) => line.trimEnd());
}

/** Lines up rows of cells. Columns align to the right, except those whose index is in `left`. */
export function aligned(rows: Rows, left: readonly number[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  const pad = (cell: string, column: number) => {
    const padding = " ".repeat(widths[column] - widthOf(cell));
    return left.includes(column) ? printable(cell) + padding : padding + printable(cell);
  };
  return rows.map((row) => row.map(pad).join(GAP).trimEnd()).join("\n");
}

/** A table that is too wide, as several of `perBlock` columns. Each repeats the columns up to that of the names. */
export function inBlocks(rows: Rows, nameColumn: number, perBlock: number): string[] {
  const blocks: string[] = [];
  for (let from = nameColumn + 1; from < rows[0].length; from += perBlock) {
    const block = rows.map((row) => [...row.slice(0, nameColumn + 1), ...row.slice(from, from + perBlock)]);
    blocks.push(aligned(block, [nameColumn]));
  }
  return blocks;
}

/** Terms beside their meanings, which go on below if they do not fit in `width`. */
export function glossary(rows: Rows, width = COLUMNS): string[] {
  const room = width - GAP.length - Math.max(...rows.map(([term]) => widthOf(term)));
  const lines = rows.flatMap(([term, meaning]) =>
    wrapped(meaning, room).map((line, index) => [index === 0 ? term : "", line]),
  );
  return lines.length === 0 ? [] : aligned(lines, [0, 1]).split("\n");
}

/** A bar of a histogram, `length` long for a `share` of 1. */
export const bar = (share: number, length: number): string => "#".repeat(Math.round(length * share));

/** Two lines for a message: the text, or the part of it round `fault`, and carets under that. */
export function pointAt(text: string, offset: number, fault: string): string {
  const onOneLine = (from: number, to: number) => printable(text.slice(from, to).replace(/\s/g, " "));
  const start = Math.max(0, offset - FAULT_MARGIN);
  const faultEnd = offset + Math.min(fault.length, FAULT_MARGIN);
  const end = faultEnd + FAULT_MARGIN;
  const before = (start > 0 ? "..." : "") + onOneLine(start, offset);
  const marked = onOneLine(offset, faultEnd);
  const after = onOneLine(faultEnd, end) + (end < text.length ? "..." : "");
  return `  ${before}${marked}${after}\n  ${" ".repeat(widthOf(before))}${"^".repeat(widthOf(marked) || 1)}`;
}
