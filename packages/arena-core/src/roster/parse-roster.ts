import { requireList } from "../checks.js";
import { Body, requireRow } from "./body.js";
import { findHeader, ROWS_SEARCHED } from "./header.js";
import { type RosterOptions, requireRosterOptions } from "./options.js";
import { type Roster, readRoster } from "./read-roster.js";

const MAX_ROWS = 1_100_000;

/**
 * Reads fighters from the cells of a spreadsheet, as any CSV reader gives them. Keep the empty rows in, so
 * that messages count rows as the spreadsheet does.
 *
 * Yes is `yes`, `oui`, `true`, `1` or `x`, and no is `no`, `non`, `false` or `0`. A bare `25` is a chance only under a header such
 * as `miss (%)`. These rows are passed over: one that starts with `#`, unless that is a number such as `#1` or a colour; a `Total`
 * whose damage is a number or empty; and an `Average` whose damage is a fraction, 0 or empty.
 * @throws {@link ArenaError} `missing-header`, `ambiguous-column`, or `bad-roster`, whose `line` is the first row at fault and whose
 * `badRows` are all of them; `invalid-argument` for anything but lists of texts; `limit-exceeded`.
 */
export function parseRoster(rows: readonly (readonly string[])[], options: RosterOptions = {}): Roster {
  requireRosterOptions(options);
  const table = requireList(rows, "The rows", MAX_ROWS);
  const top = table.slice(0, ROWS_SEARCHED).map((cells, index) => requireRow(cells, index + 1));
  const body = new Body(findHeader(top, options));
  for (const [index, cells] of table.entries()) body.add(requireRow(cells, index + 1));
  return readRoster(body, options);
}
