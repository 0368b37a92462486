import type { OddsByLevel } from "@rpg/battle";
import { oddsByLevel } from "@rpg/battle/node";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { COLUMNS, inBlocks, widthOf } from "../../io/layout.js";
import { print, printJson } from "../../io/output.js";
import { tellSeed, wholeNumber } from "../../options.js";
import { subjectText } from "./figures.js";
import { GAME_ARGS, MAX_LEVEL, readGame } from "./game.js";
import { questionOptions, simulationOf, subjectsOf } from "./question.js";

/** That of `100%`, with the gap before it. */
const CELL_WIDTH = 6;

export default defineCommand({
  description: `Shows a game's difficulty curve: the heroes' chance in every encounter and journey, at each level of
the party.`,
  args: GAME_ARGS,
  options: {
    levels: {
      value: "LIST",
      read: (list: string) => list.split(",").flatMap(levelsIn),
      help: "Such as 1-5,10,20 (default: from 1 to a little past the file's heroes)",
    },
    ...questionOptions("How many to play for each figure", 1000),
  },
  examples: [
    "turnkit battle levels game.json",
    'turnkit battle levels game.json --levels "1-4,10" --battles 5000',
  ],
  async run(flags, files) {
    const options = { ...simulationOf(flags), levels: flags.levels };
    const game = await readGame(files, flags);
    const subjects = subjectsOf(game, flags);

    const table = await oddsByLevel(game.texts, { ...options, ...subjects });
    tellSeed(options.seed);
    if (flags.json) printJson(table);
    else show(table);
  },
});

function levelsIn(range: string): number[] {
  const ends = /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(range);
  if (!ends) throw new UsageError(`--levels takes levels and ranges, such as 1-5,10, not "${range}".`);
  const [from, to] = [ends[1], ends[2] ?? ends[1]].map((end) => wholeNumber(end, "--levels", 1, MAX_LEVEL));
  if (from > to) throw new UsageError(`A range of --levels starts with the lower: write ${to}-${from}.`);
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** Levels that do not fit in one line go on below. */
function show({ levels, rows, battles }: OddsByLevel): void {
  const lines = [
    ["Heroes win at level", ...levels.map((level) => String(level).padStart(CELL_WIDTH - 2))],
    ...rows.map((row) => [subjectText(row), ...row.odds.map(({ heroesWin }) => roughly(heroesWin))]),
  ];
  const room = COLUMNS - Math.max(...lines.map(([name]) => widthOf(name)));
  for (const block of inBlocks(lines, 0, Math.max(1, Math.floor(room / CELL_WIDTH)))) print(`${block}\n`);
  const margins = rows.flatMap(({ odds }) =>
    odds.map(({ heroesWin, interval }) => Math.max(heroesWin - interval.low, interval.high - heroesWin)),
  );
  const widest = margins.reduce((one, other) => Math.max(one, other));
  print(
    `Each is from ${battles} battles, and within ${(100 * widest).toFixed(1)} points with 95% confidence.`,
  );
}

/** Rounding must not hide that some battles went the other way. */
function roughly(chance: number): string {
  const whole = Math.round(100 * chance);
  return whole === 100 && chance < 1 ? ">99%" : whole === 0 && chance > 0 ? "<1%" : `${whole}%`;
}
