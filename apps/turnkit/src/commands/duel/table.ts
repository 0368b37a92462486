import { oddsTable, warningsAbout } from "@arena/core";
import { defineCommand } from "../../command.js";
import { at, UsageError } from "../../errors.js";
import { print, printJson, warn } from "../../io/output.js";
import { showShare } from "../../io/progress.js";
import { fileOrPipe, nameOf } from "../../io/read-text.js";
import { refuseBoth } from "../../options.js";
import { loadRoster, ROSTER_OPTIONS } from "./roster.js";
import { tableAsCsv, tableAsText } from "./table-formats.js";

/** The width of the text when no terminal gives one. */
const PAGE_WIDTH = 120;
const BYTE_ORDER_MARK = "\ufeff";

export default defineCommand({
  description: `Computes the exact odds of every pairing in a roster, and ranks the fighters by their mean chance.

A roster is a CSV file with the columns name, hp and damage (or nom, pv and dégâts), and optionally
weapon, armour, miss, crit, multiplier, feminine, hit, ac, attacks, advantage and
disadvantage. Headers such as Monster, Max HP and Atk stand in for a missing column.
Reads standard input if ROSTER is - or left out.`,
  args: ["[ROSTER]"],
  options: {
    roster: { value: "FILE", help: "The same as ROSTER, as the other duel commands take it" },
    ...ROSTER_OPTIONS,
    "skip-bad-rows": { help: "Rank the rows that can be read, and count the others" },
    csv: { help: "Print the unrounded table as CSV" },
    excel: { help: "The same CSV, marked as UTF-8 so that Excel keeps its accents" },
    json: { help: "Print the unrounded table as JSON" },
  },
  examples: [
    "turnkit duel table fighters.csv",
    "turnkit duel table monsters.csv --skip-bad-rows",
    "turnkit duel table monsters.csv --column 'damage=Bite damage'",
    "turnkit duel table --roster fighters.csv --csv > odds.csv",
  ],
  async run(options, [argument]) {
    const { roster, excel, json, "skip-bad-rows": skipBadRows } = options;
    const csv = options.csv || excel;
    if (roster !== undefined && argument !== undefined) {
      throw new UsageError("Give ROSTER or --roster, not both.");
    }
    refuseBoth(options, excel ? "excel" : "csv", "json");
    const path = fileOrPipe(roster ?? argument, "ROSTER");
    const advice = skipBadRows
      ? undefined
      : "To leave bad rows out, add --skip-bad-rows. To leave a column out, add --column FIELD=";
    const { fighters } = await loadRoster(path, options, skipBadRows, advice);
    warn(warningsAbout(fighters));
    const table = at(nameOf(path), () => oddsTable(fighters, { onProgress: showShare("Computing") }));
    if (json) printJson(table);
    else if (csv) print((excel ? BYTE_ORDER_MARK : "") + tableAsCsv(table));
    else print(tableAsText(table, process.stdout.columns || PAGE_WIDTH));
  },
});
