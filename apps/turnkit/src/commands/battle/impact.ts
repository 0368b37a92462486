import type { Impact, ImpactResult } from "@rpg/battle";
import { measureImpact } from "@rpg/battle/node";
import { defineCommand } from "../../command.js";
import { aligned } from "../../io/layout.js";
import { print, printable, printJson } from "../../io/output.js";
import { tellSeed } from "../../options.js";
import { changeText, percent, signed } from "./figures.js";
import { GAME_ARGS, LEVEL_OPTION, readGame } from "./game.js";
import { BOUNDS_OF_PAIRS, oneSubject, questionOptions, simulationOf } from "./question.js";

export default defineCommand({
  description: `Tells which ability or item matters in an encounter or a journey: how far the heroes' chance moves
when a side must do without each of its abilities, consumables and worn items.`,
  args: GAME_ARGS,
  options: { ...LEVEL_OPTION, ...questionOptions("How many to play without each", 4000, BOUNDS_OF_PAIRS) },
  examples: [
    "turnkit battle impact game.json --encounter Crypt",
    "turnkit battle impact game.json --journey Pilgrimage",
  ],
  async run(flags, files) {
    const options = { ...simulationOf(flags), level: flags.level };
    const game = await readGame(files, flags);
    const subject = oneSubject(game, flags);

    const result = await measureImpact(game.texts, { ...options, ...subject });
    tellSeed(options.seed);
    if (flags.json) printJson(result);
    else show(result);
  },
});

function show({ kind, name, heroesWin, battles, impacts }: ImpactResult): void {
  const [deed, runs] = kind === "journey" ? ["finish", "journeys"] : ["win", "battles"];
  print(`${printable(name)}: the heroes ${deed} ${percent(heroesWin)} of ${battles} ${runs}.\n`);
  if (impacts.length === 0) {
    print("No one in it has an ability, a consumable or a worn item.");
    return;
  }
  const rows = ["Heroes", "Foes"].flatMap((title) => {
    const own = impacts.filter(({ side }) => side === title.toLowerCase()).map(rowOf);
    const head = [`${title} without`, "Uses", "Heroes win", "Change (95% interval)", "", "Health left"];
    return own.length > 0 ? [head, ...own, head.map(() => "")] : [];
  });
  print(aligned(rows, [0, 4]));
  print("Changes are in points. Noise is what luck alone could explain.");
}

function rowOf({ kind, name, uses, isSame, heroesWin, healthShare }: Impact): string[] {
  const start = [name, kind === "item" ? "worn" : uses.toFixed(1), percent(heroesWin.after)];
  if (isSame) return [...start, kind !== "item" && uses === 0 ? "never used" : "no difference", "", ""];
  return [
    ...start,
    changeText(heroesWin, "points"),
    heroesWin.isNoise ? "noise" : "",
    healthShare.isNoise ? "noise" : signed(100 * healthShare.change, 1),
  ];
}
