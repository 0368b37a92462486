import type { ArenaError, Roster, RosterOptions } from "@arena/core";
import type { Values } from "../../command.js";
import { InputError, UsageError } from "../../errors.js";
import { printable, tell } from "../../io/output.js";
import { readAs } from "../../io/read-text.js";
import { encodingOption } from "../../options.js";

/** The options of every command that reads a roster. */
export const ROSTER_OPTIONS = {
  d20: { help: "Take the roster's hit for a bonus on a d20, though it has no ac" },
  column: {
    value: "FIELD=HEADER",
    multiple: true,
    help: "The roster's column for a field, as hp=Stamina; crit= for none",
  },
  ...encodingOption("the roster"),
} as const;

type RosterFlags = Values<typeof ROSTER_OPTIONS>;

function rosterOptionsFrom({ d20, column }: RosterFlags): RosterOptions {
  const columns = new Map<string, string>();
  for (const text of column) {
    const [, field] = /^\s*(\w+)\s*=/.exec(text.toLowerCase()) ?? [];
    if (!field) throw new UsageError(`--column takes FIELD=HEADER, such as hp=Stamina, not "${text}".`);
    if (columns.has(field)) throw new UsageError(`--column names ${field} twice.`);
    columns.set(field, text.slice(text.indexOf("=") + 1));
  }
  return { d20: d20 || undefined, columns: Object.fromEntries(columns) };
}

/** Reads a CSV file, or stdin for `-`, and says what it left aside. `onBadRows` is advice for several of them. */
export async function loadRoster(
  path: string,
  flags: RosterFlags,
  skipBadRows: boolean,
  onBadRows?: string,
): Promise<Roster> {
  const options = { ...rosterOptionsFrom(flags), skipBadRows };
  // The CSV reader loads only when there is a roster.
  const { parseRosterCsv } = await import("@arena/core/csv");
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
