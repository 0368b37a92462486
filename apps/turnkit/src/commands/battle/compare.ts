import type { Differences, GameComparison, Subject } from "@rpg/battle";
import { compareGames } from "@rpg/battle/node";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { aligned, flowed } from "../../io/layout.js";
import { print, printJson } from "../../io/output.js";
import { tellSeed } from "../../options.js";
import { changeText, FIGURE_NAMES, percent, subjectText } from "./figures.js";
import { LEVEL_OPTION, readGame } from "./game.js";
import { BOUNDS_OF_PAIRS, questionOptions, simulationOf, subjectsOf } from "./question.js";

export default defineCommand({
  description: `Tells what an edit changed. It plays two versions of a content file under the same seeds, and gives
each difference with its interval. What luck alone could explain is marked as noise. Given one
file, it compares the example game with that.`,
  args: ["[BEFORE]", "[AFTER]"],
  options: {
    base: { value: "FILE", multiple: true, help: "A file that both versions build on" },
    ...LEVEL_OPTION,
    ...questionOptions("How many to play of each version", 4000, BOUNDS_OF_PAIRS),
  },
  examples: [
    "turnkit battle compare old.json game.json",
    "git show HEAD:game.json | turnkit battle compare - game.json",
  ],
  async run(flags, files) {
    if (files.length === 0)
      throw new UsageError("Name the two versions to compare: the old file, then the new.");
    const options = { ...simulationOf(flags), level: flags.level };
    const base = flags.base.length > 0 ? await readGame(flags.base, flags) : undefined;
    const before = await readGame(files.slice(0, -1), flags, base);
    const after = await readGame(files.slice(-1), flags, base);
    const subjects = subjectsOf(after, flags);

    const result = await compareGames(before.texts, after.texts, { ...options, ...subjects });
    tellSeed(options.seed);
    if (flags.json) printJson(result);
    else show(result);
  },
});

function show({ changes, added, removed, battles }: GameComparison): void {
  const rows = changes.filter(({ isSame }) => !isSame).flatMap(rowsOf);
  const head = ["", "Figure", "Before", "After", "Change (95% interval)", ""];
  if (rows.length > 0) print(`${aligned([head, ...rows], [0, 1, 5])}\n`);
  const lists = {
    [`No difference in ${battles} battles each`]: changes.filter(({ isSame }) => isSame),
    "Only in the new version": added,
    "Only in the old version": removed,
  };
  const notes = Object.entries(lists).flatMap(([title, subjects]) =>
    subjects.length > 0 ? `${title}: ${subjects.map(subjectText).join(", ")}.` : [],
  );
  if (rows.length > 0) notes.unshift("Percentages change by points. Noise is what luck alone could explain.");
  print(notes.flatMap((note) => flowed(note)).join("\n"));
}

function rowsOf(differences: Subject & Differences): string[][] {
  return (["heroesWin", "rounds", "healthShare"] as const).map((figure, index) => {
    const difference = differences[figure];
    const isShare = figure !== "rounds";
    return [
      index === 0 ? subjectText(differences) : "",
      FIGURE_NAMES[figure],
      ...[difference.before, difference.after].map((value) => (isShare ? percent(value) : value.toFixed(2))),
      changeText(difference, isShare ? "points" : "rounds"),
      difference.isNoise ? "noise" : "",
    ];
  });
}
