import { grouped, refuseOverLimit, requireList, requireText } from "../checks.js";
import { tidy } from "./cells.js";
import { fieldNamed, keyOf, REQUIRED_FIELDS } from "./fields.js";
import { cellOf, type Header, type Row } from "./header.js";

const MAX_FIGHTERS = 10_000;
const MAX_COLUMNS = 20_000;
const MAX_CELL_LENGTH = 500_000;

/** Nothing, a line under the header, or the fence around a table that was copied from Markdown. */
const DECORATION = /^(?:[-–—=:]*|```\w*)$/;
/** `#1` is a number and `#c0ffee` a colour, where anything else after `#` is a comment. */
const COMMENT = /^#(?!\d|[\da-f]{6}$)/i;
const TOTAL = /^(?:(?:grand |sub-?|sous-)?totals?|totaux|total général|sum|somme) ?:?$/i;
const AVERAGE = /^(?:average|mean|moyenne) ?:?$/i;

/** Gathers the rows under a header that are meant as fighters, one by one, so that too many are refused early. */
export class Body {
  readonly header: Header;
  readonly rows: Row[] = [];
  /** The numbers of the comments and totals that have all the cells of a fighter. */
  readonly leftOut: number[] = [];

  constructor(header: Header) {
    this.header = header;
  }

  add(row: Row): void {
    if (row.number <= this.header.number) return;
    const texts = REQUIRED_FIELDS.map((field) => cellOf(row, field, this.header));
    if (texts.every((text) => DECORATION.test(text)) || this.#repeatsHeader(texts)) return;

    const [name, hitPoints, damage] = texts;
    const first = tidy(row.cells[0]);
    const hasFigures = /^\d/.test(hitPoints);
    if ((hasFigures ? COMMENT.test(first) : first.startsWith("#")) || isSummary(name, damage)) {
      if (hasFigures && damage !== "") this.leftOut.push(row.number);
    } else if (this.rows.push(row) > MAX_FIGHTERS) {
      refuseOverLimit(`A roster can have at most ${grouped(MAX_FIGHTERS)} fighters.`, MAX_FIGHTERS);
    }
  }

  #repeatsHeader(texts: readonly string[]): boolean {
    const { header } = this;
    return REQUIRED_FIELDS.every(
      (field, index) =>
        fieldNamed(texts[index]) === field || keyOf(texts[index]) === keyOf(cellOf(header, field, header)),
    );
  }
}

/** Requires a list of texts within the limits. */
export function requireRow(cells: unknown, number: number): Row {
  const what = `A cell of row ${number}`;
  return {
    number,
    cells: requireList(cells, `Row ${number}`, MAX_COLUMNS).map((cell) =>
      requireText(cell, what, MAX_CELL_LENGTH),
    ),
  };
}

/**
 * A spreadsheet's formula gives a number, an error or nothing, and never dice. "Average" is also a likely name
 * for a fighter, who stays one with a whole number as damage.
 */
function isSummary(name: string, damage: string): boolean {
  if (!/^(?:[\d .,]*|-|#.*)$/.test(damage) || damage.includes("..")) return false;
  return TOTAL.test(name) || (AVERAGE.test(name) && !/^[1-9]\d*$/.test(damage));
}
