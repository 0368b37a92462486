import type { ArenaError, Roster, RosterOptions } from "@arena/core";
import { parseRosterCsv } from "@arena/core/csv";
import { InputError } from "../../errors.js";
import { printable, tell } from "../../io/output.js";
import { readAs } from "../../io/read-text.js";
import type { RosterFlags } from "./roster-options.js";

/** Reads a CSV file, or stdin for `-`, and says what it left aside. `onBadRows` is advice for several of them. */
export async function loadRoster(
  path: string,
  flags: RosterFlags,
  options: RosterOptions,
  onBadRows?: string,
): Promise<Roster> {
  const roster = await readAs(path, flags, (text) => {
    try {
      return parseRosterCsv(text, options);
    } catch (error) {
      const { code, line, message, badRows = [] } = error as ArenaError;
      const lacksColumn = code === "missing-header" && line !== undefined;
      if (lacksColumn) throw new InputError(`${message} Choose one with --column FIELD=HEADER.`);
      if (code === "ambiguous-column")
        throw new InputError(`${message} For the first, add --d20; for the second, --column hit=`);
      throw onBadRows && badRows.length > 1 ? new InputError(`${message}\n${onBadRows}`) : error;
    }
  });
  for (const notice of noticesOn(roster)) tell(printable(notice));
  return roster;
}

function noticesOn({ ignoredColumns, notices, badRows }: Roster): string[] {
  const lines = [...notices];
  if (ignoredColumns.length > 0) lines.push(`Ignored columns: ${ignoredColumns.join(", ")}.`);
  if (badRows.length === 1) lines.push(`Skipped 1 bad row. ${badRows[0].message}`);
  if (badRows.length > 1) lines.push(`Skipped ${badRows.length} bad rows. The first: ${badRows[0].message}`);
  return lines;
}
