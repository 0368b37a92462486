// An entry point of its own, so that only those who read CSV ship its parser. For browsers, the manifest's
// `browser` field swaps in the parser's build that needs no Buffer.
import { CsvError, parse } from "csv-parse/sync";
import { ArenaError } from "./arena-error.js";
import { requireText } from "./checks.js";
import { Body, requireRow } from "./roster/body.js";
import { findHeader, type Header, ROWS_SEARCHED, type Row } from "./roster/header.js";
import { type RosterOptions, requireRosterOptions } from "./roster/options.js";
import { type Roster, readRoster } from "./roster/read-roster.js";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_LENGTH = 2 ** 27;
const SEPARATORS_ONLY = /^[ \t,;|]+$/gm;
const QUOTE_THEN_LINE_BREAK = /^"[^"\r\n]*[\r\n]/;

/**
 * Reads fighters from the text of a CSV file, with commas, semicolons, tabs or `|` between its cells. The
 * columns and the options are those of `parseRoster`. For a browser, a bundler must follow the `browser` field of
 * `package.json`. With `require`, this entry point has its own copy of the classes: tell its errors by `code`.
 * @throws `ArenaError` `missing-header`, `ambiguous-column`, or `bad-roster`, whose `line` is the first row at fault and whose
 * `badRows` are all of them; `invalid-argument` for what is no text; `limit-exceeded`.
 */
export function parseRosterCsv(text: string, options: RosterOptions = {}): Roster {
  requireRosterOptions(options);
  // The parser skips an empty line at no cost, but is slow on a row with another number of cells than the first.
  const csv = requireText(text, "A roster's text", MAX_LENGTH)
    .replace(/^\ufeff/, "")
    .replace(SEPARATORS_ONLY, "");
  const { delimiter, header } = findLayout(csv, options);
  const body = new Body(header);
  const unclosed = readRows(csv, delimiter, (row) => body.add(row));
  if (unclosed) throw unclosed;
  return readRoster(body, options);
}

/** The right delimiter is the one that reveals a header. Counting them would be misled by decimal commas. */
function findLayout(csv: string, options: RosterOptions): { delimiter: string; header: Header } {
  const failures: { error: ArenaError; cells: number }[] = [];
  for (const delimiter of DELIMITERS) {
    const top: Row[] = [];
    const unclosed = readRows(csv, delimiter, (row) => top.push(row), ROWS_SEARCHED);
    try {
      return { delimiter, header: findHeader(top, options) };
    } catch (error) {
      if (!(error instanceof ArenaError && error.code === "missing-header")) throw error;
      failures.push({ error: unclosed ?? error, cells: top.flatMap(({ cells }) => cells).length });
    }
  }
  // None does, so the complaint comes from the likeliest.
  throw failures.sort((one, other) => other.cells - one.cells)[0].error;
}

/** Visits up to `count` rows that are not empty. If a quote is never closed, it stops there and gives the error. */
function readRows(
  csv: string,
  delimiter: string,
  visit: (row: Row) => void,
  count = -1,
): ArenaError | undefined {
  try {
    parse(csv, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      ltrim: true,
      to: count,
      raw: true,
      on_record(parsed, { records, empty_lines }) {
        // With `raw`, the parser gives more than its types say.
        const { record, raw } = parsed as unknown as { record: string[]; raw: string };
        const number = records + empty_lines;
        visit(
          requireRow(
            record.map((cell) => unquoted(cell, raw, number)),
            number,
          ),
        );
        return null;
      },
    });
    return undefined;
  } catch (error) {
    if (error instanceof ArenaError && error.code === "bad-roster") return error;
    if (!(error instanceof CsvError)) throw error;
    return unclosedQuote(Number(error.records) + Number(error.empty_lines) + 1);
  }
}

/**
 * The parser leaves its quotes on a cell in which anything follows the closing one. That is right for `"Iron" Max`,
 * but not for padding, nor for an open quote that ran into a later row's. `row` is the row as it was written.
 */
function unquoted(cell: string, row: string, number: number): string {
  const isWritten = (text: string, padding = "") => row.includes(`"${text.replaceAll('"', '""')}"${padding}`);
  if (!cell.startsWith('"') || isWritten(cell)) return cell;
  const bare = cell.trimEnd();
  if (bare.endsWith('"') && isWritten(bare.slice(1, -1), cell.slice(bare.length))) return bare.slice(1, -1);
  if (QUOTE_THEN_LINE_BREAK.test(cell)) throw unclosedQuote(number);
  return cell;
}

function unclosedQuote(line: number): ArenaError {
  return new ArenaError("bad-roster", `Row ${line}: A quote is opened and never closed.`, { line });
}
