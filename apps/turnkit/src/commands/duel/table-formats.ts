import { formatChance, type OddsTable } from "@arena/core";
import { aligned, inBlocks, widthOf } from "../../io/layout.js";

/** `>99.9%` and the gap before it. */
const CELL_WIDTH = 8;
/** A row's number and the gap after it. */
const MARGIN_WIDTH = 6;
const MIN_COLUMNS = 4;
const HEADING = "Wins against";

/** The ranking, then who beats whom. Columns that do not fit in `pageWidth` go on in a block below. */
export function tableAsText({ ranking, chances, expectedRounds }: OddsTable, pageWidth: number): string {
  const standings = ranking.map(({ rank, name, meanChance }) => [`${rank}`, name, formatChance(meanChance)]);
  const cell = (row: number, column: number) => {
    const chance = chances[row][column];
    if (chance === undefined) return "-";
    return expectedRounds[row][column] === Infinity ? "stuck" : formatChance(chance, { decimals: 1 });
  };

  const nameWidth = Math.max(widthOf(HEADING), ...ranking.map(({ name }) => widthOf(name)));
  const perBlock = Math.max(MIN_COLUMNS, Math.floor((pageWidth - MARGIN_WIDTH - nameWidth) / CELL_WIDTH));
  const head = ["", HEADING, ...ranking.map((_, column) => `#${column + 1}`)];
  const rows = ranking.map(({ name }, row) => [
    `#${row + 1}`,
    name,
    ...ranking.map((_, column) => cell(row, column)),
  ]);
  const blocks = inBlocks([head, ...rows], 1, perBlock);

  const isStuck = expectedRounds.some((row) => row.includes(Infinity));
  const notes = isStuck ? ["stuck: neither can hurt the other, so neither wins."] : [];
  return [aligned([["Rank", "Fighter", "Mean chance"], ...standings], [1]), ...blocks, ...notes].join("\n\n");
}

/** A row for each fighter: the rank, the name, the mean, then the chance against each column's fighter. */
export function tableAsCsv({ ranking, chances }: OddsTable): string {
  const header = ["rank", "name", "mean chance", ...ranking.map(({ name }) => asText(name))];
  const rows = ranking.map(({ rank, name, meanChance }, row) => [
    rank,
    asText(name),
    meanChance,
    ...chances[row],
  ]);
  return [header, ...rows].map((cells) => cells.join(",")).join("\n");
}

/** A leading apostrophe keeps a spreadsheet from running a name as a formula. */
function asText(name: string): string {
  const text = /^[=+\-@＝＋－＠]/.test(name) ? `'${name}` : name;
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
