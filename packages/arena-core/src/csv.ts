// An entry point of its own, so that only those who read CSV ship its parser. For browsers, the manifest's
// `browser` field swaps in the parser's build that needs no Buffer.
import { parse } from "csv-parse/sync";
import { ArenaError } from "./arena-error.js";
import { requireText } from "./checks.js";
import { parseRoster, type Roster } from "./roster/parse-roster.js";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_LENGTH = 2 ** 27;

/** The rows of a text. It is not whole if they stop at a quote that is never closed. */
interface Reading {
  readonly rows: string[][];
  readonly isWhole: boolean;
}

/**
 * Reads fighters from the text of a CSV file, with commas, semicolons, tabs or `|` between its cells. The
 * columns are those of `parseRoster`.
 * @throws {@link ArenaError} `missing-header`, or `bad-roster`, whose `line` is the row at fault;
 * `invalid-argument` for what is no text; `limit-exceeded`.
 */
export function parseRosterCsv(text: string): Roster {
  const csv = requireText(text, "A roster's text", MAX_LENGTH).replace(/^\ufeff/, "");
  const failures: { error: ArenaError; cells: number }[] = [];
  // The right delimiter is the one that reveals a header. Counting them would be misled by decimal commas.
  for (const delimiter of DELIMITERS) {
    const { rows, isWhole } = readRows(csv, delimiter);
    const result = tryRoster(rows);
    const outcome = isWhole ? result : unclosedQuote(rows.length + 1);
    if (!(outcome instanceof ArenaError)) return outcome;
    const hasHeader = !(result instanceof ArenaError && result.code === "missing-header");
    if (hasHeader) throw outcome;
    failures.push({ error: outcome, cells: rows.flat().length });
  }
  // None does, so the complaint comes from the likeliest.
  throw failures.sort((one, other) => other.cells - one.cells)[0].error;
}

function tryRoster(rows: string[][]): Roster | ArenaError {
  try {
    return parseRoster(rows);
  } catch (error) {
    if (error instanceof ArenaError) return error;
    throw error;
  }
}

function unclosedQuote(line: number): ArenaError {
  return new ArenaError("bad-roster", `Row ${line}: A quote is opened and never closed.`, { line });
}

function readRows(text: string, delimiter: string): Reading {
  // Only `rtrim` allows spaces after a closing quote, and only its absence allows text there: "Iron" Mike.
  const trimmed = readWith(text, delimiter, true);
  return trimmed.isWhole ? trimmed : readWith(text, delimiter, false);
}

function readWith(text: string, delimiter: string, rtrim: boolean): Reading {
  const rows: string[][] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      rtrim,
      on_record: (row) => void rows.push(row),
    });
  } catch {
    return { rows, isWhole: false };
  }
  // An open quote that runs into a later row's quote would make one cell of the rows between them.
  const swallowing = rows.findIndex((row) => row.some((cell) => /^"[^"\r\n]*[\r\n]/.test(cell)));
  return swallowing < 0 ? { rows, isWhole: true } : { rows: rows.slice(0, swallowing), isWhole: false };
}
