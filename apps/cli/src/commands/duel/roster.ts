import type { Fighter } from "@arena/core";
import { parseRosterCsv } from "@arena/core/csv";
import { printable, tell } from "../../io/output.js";
import { readAs } from "../../io/read-text.js";

/** Reads the fighters of a CSV file, or of stdin for `-`, and says which columns it left aside. */
export async function loadRoster(path: string): Promise<readonly Fighter[]> {
  const { fighters, ignoredColumns } = await readAs(path, parseRosterCsv);
  if (ignoredColumns.length > 0) tell(printable(`Ignored columns: ${ignoredColumns.join(", ")}.`));
  return fighters;
}
