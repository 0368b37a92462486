import { oddsTable } from "@arena/core";
import { defineCommand } from "../../command.js";
import { at, UsageError } from "../../errors.js";
import { print, printJson } from "../../io/output.js";
import { nameOf } from "../../io/read-text.js";
import { loadRoster } from "./roster.js";
import { tableAsCsv, tableAsText } from "./table-formats.js";
import { withProgress } from "./with-progress.js";

/** The width of the text when no terminal gives one. */
const PAGE_WIDTH = 120;

export default defineCommand({
  description: `Computes the exact odds of every pairing in a roster, and ranks the fighters by their mean chance.

A roster is a CSV file with the columns name, hp and damage (or nom, pv and dégâts), and optionally
weapon, armour, miss, crit, multiplier and feminine. Reads standard input if ROSTER is - or left out.`,
  args: ["[ROSTER]"],
  options: {
    roster: { value: "FILE", help: "The same as ROSTER, as the other duel commands take it" },
    csv: { help: "Print the unrounded table as CSV" },
    json: { help: "Print the unrounded table as JSON" },
  },
  examples: ["turnkit duel table fighters.csv", "turnkit duel table --roster fighters.csv --csv > odds.csv"],
  async run({ roster, csv, json }, [argument]) {
    if (roster !== undefined && argument !== undefined) {
      throw new UsageError("Give ROSTER or --roster, not both.");
    }
    const file = roster ?? argument;
    if (csv && json) throw new UsageError("Give --csv or --json, not both.");
    if (file === undefined && process.stdin.isTTY) throw new UsageError("ROSTER is missing.");
    const path = file ?? "-";
    const fighters = await loadRoster(path);
    const table = withProgress("Computing", (onProgress) =>
      at(nameOf(path), () => oddsTable(fighters, { onProgress })),
    );
    if (json) printJson(table);
    else print(csv ? tableAsCsv(table) : tableAsText(table, process.stdout.columns || PAGE_WIDTH));
  },
});
