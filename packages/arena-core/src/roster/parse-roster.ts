import { ArenaError } from "../arena-error.js";
import { requireList, requireText, show } from "../checks.js";
import type { Fighter } from "../fighter.js";
import { buildFighter } from "./build-fighter.js";
import { THOUSAND_OR_DECIMALS, tidy } from "./cells.js";
import { type Field, fieldNamed, REQUIRED_FIELDS } from "./fields.js";
import { findHeader, type Header, letterOf } from "./header.js";

/** The fighters of a spreadsheet. */
export interface Roster {
  /** In the order of their rows. Their names differ by more than letter case. */
  readonly fighters: readonly Fighter[];
  /** The headers that name nothing known. Show them: one may be a misspelt `armour`. */
  readonly ignoredColumns: readonly string[];
}

/** A row under the header, with its number in the spreadsheet. */
interface Row {
  readonly number: number;
  readonly cells: readonly string[];
}

const MAX_ROWS = 1_100_000;
const MAX_COLUMNS = 20_000;
const MAX_CELL_LENGTH = 500_000;
const MAX_FIGHTERS = 10_000;
const SUMMARY = /^(?:totals?|totaux|sum|somme|average|mean|moyenne) ?:?$/i;
/** The years 2000 to 2050, as a spreadsheet's count of days. */
const DATE_SERIALS = [36_526, 55_153];

/**
 * Reads fighters from the cells of a spreadsheet, as any CSV reader gives them. Keep the empty rows in, so
 * that messages count rows as the spreadsheet does.
 * @throws {@link ArenaError} `missing-header`, or `bad-roster`, whose `line` is the row at fault;
 * `invalid-argument` for anything but lists of texts; `limit-exceeded`.
 */
export function parseRoster(rows: readonly (readonly string[])[]): Roster {
  const table = requireList(rows, "The rows", MAX_ROWS).map((row, index) =>
    requireList(row, `Row ${index + 1}`, MAX_COLUMNS).map((cell) =>
      tidy(requireText(cell, `A cell of row ${index + 1}`, MAX_CELL_LENGTH)),
    ),
  );
  const header = findHeader(table);
  const body = table
    .map((cells, index): Row => ({ number: index + 1, cells }))
    .slice(header.row + 1)
    .filter((row) => holdsFighter(row, header));
  if (body.length === 0) fail(header.row + 1, "", "No fighter follows the header");
  requireList(body, "A roster's list of fighters", MAX_FIGHTERS);

  refuseShiftedRows(body, header);
  refuseAmbiguousNumbers(body, header);
  const fighters = body.map((row) =>
    buildFighter(
      "bad-roster",
      (field) => ({
        text: cellOf(row, field, header),
        place: `Row ${row.number}${columnOf(field, header)}`,
        inPercent: header.cells[header.columns.get(field) ?? -1]?.includes("%"),
      }),
      row.number,
    ),
  );
  refuseDateSerials(body, fighters, header);
  refuseRepeatedNames(body, fighters, header);

  const ignoredColumns = header.cells.filter((cell) => cell !== "" && fieldNamed(cell) === undefined);
  return Object.freeze({ fighters: Object.freeze(fighters), ignoredColumns: Object.freeze(ignoredColumns) });
}

function cellOf({ cells }: Row, field: Field, { columns }: Header): string {
  return cells[columns.get(field) ?? -1] ?? "";
}

/** What follows the row in a message about a field. */
function columnOf(field: Field, { cells, columns }: Header): string {
  const column = columns.get(field);
  return column === undefined ? "" : `, column ${letterOf(column)} (${cells[column]})`;
}

/**
 * Leaves out empty rows, notes in other columns, `#` comments, totals, and a header repeated for a new page.
 */
function holdsFighter(row: Row, header: Header): boolean {
  const texts = REQUIRED_FIELDS.map((field) => cellOf(row, field, header));
  if (texts.every((text) => text === "")) return false;
  if (SUMMARY.test(cellOf(row, "name", header)) && cellOf(row, "damage", header) === "") return false;
  if (row.cells[0].startsWith("#") && !/^\d/.test(cellOf(row, "hitPoints", header))) return false;
  return !REQUIRED_FIELDS.every((field, index) => fieldNamed(texts[index]) === field);
}

/** An unquoted `0,25` in a file with commas becomes two cells, and would pass for a 0. */
function refuseShiftedRows(body: readonly Row[], header: Header): void {
  for (const { number, cells } of body) {
    const column = cells.findIndex((cell, index) => index >= header.cells.length && cell !== "");
    if (column < 0) continue;
    const advice = "If a cell holds a comma, put it in quotes";
    fail(number, `, column ${letterOf(column)}`, `${show(cells[column])} is beyond the header. ${advice}`);
  }
}

/** `1,000` is a thousand, unless its whole column is written so: that may be a format with three decimals. */
function refuseAmbiguousNumbers(body: readonly Row[], header: Header): void {
  for (const field of ["hitPoints", "damage", "armour"] as const) {
    const numbers = body.filter((row) => /^[\d.,]+$/.test(cellOf(row, field, header)));
    const doubtful = numbers.find((row) => THOUSAND_OR_DECIMALS.test(cellOf(row, field, header)));
    if (!doubtful || !numbers.every((row) => /[.,]000$/.test(cellOf(row, field, header)))) continue;
    const text = cellOf(doubtful, field, header);
    const units = text.slice(0, -4);
    fail(
      doubtful.number,
      columnOf(field, header),
      `${show(text)} could mean ${units} or ${units}000. Write one of those`,
    );
  }
}

/** A date whose format was removed is a number like 45461: far more damage than anyone has hit points. */
function refuseDateSerials(body: readonly Row[], fighters: readonly Fighter[], header: Header): void {
  const [earliest, latest] = DATE_SERIALS;
  if (fighters.some(({ hitPoints }) => hitPoints >= earliest)) return;
  for (const row of body) {
    const damage = Number(cellOf(row, "damage", header));
    if (!(damage >= earliest && damage <= latest)) continue;
    const advice = `Write a range as 6..18, or ${damage}..${damage} if that is the damage`;
    fail(
      row.number,
      columnOf("damage", header),
      `${damage} looks like a date that a spreadsheet made of a range. ${advice}`,
    );
  }
}

function refuseRepeatedNames(body: readonly Row[], fighters: readonly Fighter[], header: Header): void {
  const rowsByName = new Map<string, number>();
  fighters.forEach(({ name }, index) => {
    const earlier = rowsByName.get(name.toLowerCase());
    if (earlier)
      fail(body[index].number, columnOf("name", header), `${show(name)} is already in row ${earlier}`);
    rowsByName.set(name.toLowerCase(), body[index].number);
  });
}

function fail(line: number, column: string, reason: string): never {
  throw new ArenaError("bad-roster", `Row ${line}${column}: ${reason}.`, { line });
}
