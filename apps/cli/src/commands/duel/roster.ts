import { ArenaError, type Fighter, parseRoster, type Roster } from "@arena/core";
import { parse } from "csv-parse/sync";
import { InputError } from "../../errors.js";
import { printable, tell } from "../../io/output.js";
import { readAs } from "../../io/read-text.js";

const DELIMITERS = [",", ";", "\t", "|"];

/** The rows of a file up to any quote that is never closed. */
interface Reading {
  readonly rows: string[][];
  readonly isWhole: boolean;
}

/** Reads the fighters of a CSV file, or of stdin for `-`, and says which columns it left aside. */
export async function loadRoster(path: string): Promise<readonly Fighter[]> {
  const { fighters, ignoredColumns } = await readAs(path, parseCsv);
  if (ignoredColumns.length > 0) tell(printable(`Ignored columns: ${ignoredColumns.join(", ")}.`));
  return fighters;
}

/** The right delimiter is the one that reveals a header. Counting them would be misled by decimal commas. */
function parseCsv(text: string): Roster {
  const failures: { error: unknown; cells: number }[] = [];
  for (const delimiter of DELIMITERS) {
    const { rows, isWhole } = readCsv(text, delimiter);
    const openQuote = new InputError(`Row ${rows.length + 1}: A quote is opened and never closed.`);
    try {
      const roster = parseRoster(rows);
      if (isWhole) return roster;
    } catch (thrown) {
      const error = isWhole ? thrown : openQuote;
      if (!(thrown instanceof ArenaError) || thrown.code !== "missing-header") throw error;
      failures.push({ error, cells: rows.flat().length });
      continue;
    }
    throw openQuote;
  }
  // None does, so the complaint comes from the likeliest.
  throw failures.sort((one, other) => other.cells - one.cells)[0].error;
}

function readCsv(text: string, delimiter: string): Reading {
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
