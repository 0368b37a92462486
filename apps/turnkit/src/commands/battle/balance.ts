import type { EncounterBalance } from "@rpg/battle";
import { balanceEncounter, balanceJourney } from "@rpg/battle/node";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { aligned, flowed } from "../../io/layout.js";
import { print, printable, printJson } from "../../io/output.js";
import { showStatus } from "../../io/progress.js";
import { tellSeed, wholeNumberIn } from "../../options.js";
import { chanceOption } from "../chance-option.js";
import { chanceText, percent } from "./figures.js";
import { GAME_ARGS, LEVEL_OPTION, readGame } from "./game.js";
import { oneSubject, questionOptions, simulationOf } from "./question.js";

export default defineCommand({
  description: `Finds the value of one number that gives the heroes a wanted chance to win an encounter or to
finish a journey, or says that none does.`,
  args: GAME_ARGS,
  options: {
    for: { value: "WHO", help: "Whom to change: heroes, foes, a class or a name" },
    adjust: { value: "STAT", help: "level, or any stat (default: maxHealth)" },
    chance: chanceOption("The heroes' wanted chance, as 0.6 or 60% (default: 50%)"),
    min: { value: "N", read: wholeNumberIn(0), help: "The lowest value to try" },
    max: { value: "N", read: wholeNumberIn(0), help: "The highest value to try" },
    ...LEVEL_OPTION,
    ...questionOptions("The most to play for one value", 4000),
    json: { help: "Print the result as JSON, with every value tried" },
  },
  examples: [
    "turnkit battle balance game.json --encounter Crypt --for Lich --chance 70%",
    "turnkit battle balance game.json --journey Trip --for foes --adjust level",
  ],
  async run(flags, files) {
    const { for: who, adjust = "maxHealth", chance = 0.5, min, max, level } = flags;
    if (who === undefined)
      throw new UsageError("Say whom to change with --for: heroes, foes, a class or a name.");
    const options = { ...simulationOf(flags), of: who, adjust, chance, min, max, level };
    const game = await readGame(files, flags);
    const subject = oneSubject(game, flags);

    const balance = subject.journey === undefined ? balanceEncounter : balanceJourney;
    const result = await balance(game.texts, (subject.journey ?? subject.encounter) as string, {
      ...options,
      onProgress: ({ value, heroesWin, battles }) =>
        showStatus(`Trying ${value}: ${percent(heroesWin)} of ${battles} battles`),
    });
    tellSeed(options.seed);
    if (flags.json) printJson({ ...subject, ...result });
    else show(result, printable(`${adjust} of ${who}`), chance);
  },
});

function show(
  { reachable, isNear, nearest, below, above, tried, current, remarks }: EncounterBalance,
  what: string,
  chance: number,
): void {
  const [first, last] = [tried[0], tried[tried.length - 1]];
  const since = current === nearest.value ? "as it is today" : `from ${current}`;
  const today = current === undefined ? "for each of them, though they differ today" : since;
  if (!reachable) print(`No ${what} from ${first.value} to ${last.value} gives ${percent(chance)}.`);
  else if (isNear) print(`Set the ${what} to ${nearest.value}, ${today}: the nearest to ${percent(chance)}.`);
  print([...remarks.flatMap((remark) => flowed(remark)), ""].join("\n"));
  const values = (below && above ? [below, above] : [first, nearest, last]).map(({ value }) => value);
  const rows = tried
    .filter(({ value }) => values.includes(value))
    .map((setting) => [String(setting.value), chanceText(setting), String(setting.battles)]);
  print(aligned([["Value", "Heroes win (95% interval)", "Battles"], ...rows], []));
}
