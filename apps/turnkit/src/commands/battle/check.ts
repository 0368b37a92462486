import type { GameCheck, RangeCheck } from "@rpg/battle";
import { checkGame } from "@rpg/battle/node";
import { defineCommand } from "../../command.js";
import { aligned, flowed } from "../../io/layout.js";
import { print, printJson } from "../../io/output.js";
import { SEED_OPTION } from "../../options.js";
import { FIGURE_NAMES, percent, subjectText } from "./figures.js";
import { GAME_ARGS, readGame } from "./game.js";
import { questionOptions, simulationOf, subjectsOf } from "./question.js";

export default defineCommand({
  description: `Holds each encounter and journey to the ranges in its "expect", and exits with 1 if any figure is
outside. It plays each until that is clear, and gives the same verdict every time, so it can
stand in a game's CI.

  "expect": { "heroesWin": [0.6, 0.8], "rounds": [4, 9] }`,
  args: GAME_ARGS,
  options: {
    ...questionOptions("The most to play of each", 20_000, [30, 1e7]),
    seed: { ...SEED_OPTION.seed, help: "A number or a text (default: 1)" },
  },
  examples: [
    "turnkit battle check game.json",
    "turnkit battle check game.json --encounter Crypt --battles 100000",
  ],
  async run(flags, files) {
    const options = simulationOf({ ...flags, seed: flags.seed ?? "1" });
    const game = await readGame(files, flags);
    const subjects = subjectsOf(game, flags);

    const result = await checkGame(game.texts, { ...options, ...subjects });
    if (!result.passes) process.exitCode = 1;
    if (flags.json) printJson(result);
    else show(result);
  },
});

function show({ passes, checks, unchecked }: GameCheck): void {
  print(aligned([["", "Figure", "Expected", "Found", "Played", ""], ...checks.map(rowOf)], [0, 1, 5]));
  const outside = new Set(checks.filter(({ isWithin }) => !isWithin).map(subjectText));
  const notes = [
    checks.some(({ isClear }) => !isClear) &&
      'A "close" figure is so near an end of its range that another seed could put it on the other side. Play more with --battles, or move that end.',
    unchecked.length > 0 && `With no "expect", so not checked: ${unchecked.map(subjectText).join(", ")}.`,
    passes ? "Every figure is within its range." : `Out of range: ${[...outside].join(", ")}.`,
  ];
  print(["", ...notes.flatMap((note) => (note ? flowed(note) : []))].join("\n"));
}

function rowOf(check: RangeCheck): string[] {
  const { figure, expected, found, battles, isWithin, isClear } = check;
  const isChance = figure === "heroesWin";
  // As it was written, less what multiplying adds to the last digit.
  const ends = expected.map((end) => (isChance ? `${Number((100 * end).toPrecision(12))}%` : String(end)));
  const verdict = isWithin ? "ok" : found < expected[0] ? "TOO LOW" : "TOO HIGH";
  return [
    subjectText(check),
    FIGURE_NAMES[figure],
    ends.join(" to "),
    isChance ? percent(found) : found.toFixed(2),
    String(battles),
    isClear ? verdict : `${verdict}, close`,
  ];
}
