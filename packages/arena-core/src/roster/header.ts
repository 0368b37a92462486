import { ArenaError } from "../arena-error.js";
import { show } from "../checks.js";
import { type Field, fieldNamed, REQUIRED_FIELDS, wordFor } from "./fields.js";

/** The row of a roster that names its columns. */
export interface Header {
  /** Its index among the rows. */
  readonly row: number;
  readonly cells: readonly string[];
  readonly columns: ReadonlyMap<Field, number>;
}

/** Room for any title, and an end to the search in a file that is no roster. */
const MAX_ROWS_ABOVE = 100;

/** Finds the first row that names all the required columns. What stands above it is a title. */
export function findHeader(rows: readonly (readonly string[])[]): Header {
  const named = rows.slice(0, MAX_ROWS_ABOVE + 1).map((cells) => cells.map(fieldNamed));
  const lacking = named.map((fields) => REQUIRED_FIELDS.filter((field) => !fields.includes(field)));
  const row = lacking.findIndex((fields) => fields.length === 0);
  if (row < 0) {
    const near = lacking.findIndex((fields) => fields.length === 1);
    if (near < 0)
      throw new ArenaError(
        "missing-header",
        "No row has the headers name, hp and damage (or nom, pv and dégâts).",
      );
    throw new ArenaError(
      "missing-header",
      `Row ${near + 1}: The header has no column ${show(wordFor(lacking[near][0]))}.`,
      { line: near + 1 },
    );
  }

  const columns = new Map<Field, number>();
  named[row].forEach((field, column) => {
    if (field === undefined) return;
    const earlier = columns.get(field);
    if (earlier !== undefined) {
      const both = `Columns ${letterOf(earlier)} and ${letterOf(column)}`;
      throw new ArenaError("bad-roster", `Row ${row + 1}: ${both} both give the ${wordFor(field)}.`, {
        line: row + 1,
      });
    }
    columns.set(field, column);
  });
  return { row, cells: rows[row], columns };
}

/** A column's name in a spreadsheet: A to Z, then AA. */
export function letterOf(column: number): string {
  let letters = "";
  for (let rest = column; rest >= 0; rest = Math.floor(rest / 26) - 1) {
    letters = String.fromCharCode(65 + (rest % 26)) + letters;
  }
  return letters;
}
