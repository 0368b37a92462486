import { gameOdds } from "@rpg/battle/node";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { print, printJson } from "../../io/output.js";
import { tellSeed } from "../../io/seed.js";
import { GAME_ARGS, LEVEL_OPTION, levelOf, readGame } from "./game.js";
import { questionOptions, showingProgress, simulationOf, subjectsOf } from "./question.js";

export default defineCommand({
  description: `Plays an encounter many times, and tells the heroes' chance to win and how each character fares.
For a journey, it tells the chance to finish, where parties fall and what they have left.
With neither named, it lists the chances of them all.`,
  args: GAME_ARGS,
  options: {
    ...LEVEL_OPTION,
    precision: {
      value: "CHANCE",
      help: "In place of --battles: play until the chance is known this closely",
    },
    ...questionOptions("How many to play", 10_000),
    json: { help: "Print a line of JSON for each encounter and journey" },
  },
  examples: [
    "turnkit battle odds game.json",
    "turnkit battle odds game.json --journey Pilgrimage",
    "turnkit battle odds game.json --encounter Crypt --precision 0.5%",
    "turnkit battle odds game.json --encounter Crypt --heroes lookahead",
  ],
  async run(flags, files) {
    if (flags.battles !== undefined && flags.precision !== undefined)
      throw new UsageError("Give --battles or --precision, not both.");
    const precisely = flags.precision !== undefined && {
      battles: undefined,
      precision: (await import("../duel/chance-option.js")).chanceOption(flags.precision, "--precision"),
    };
    const options = { ...simulationOf(flags), ...precisely, level: levelOf(flags.level) };
    const game = await readGame(files, flags);
    const subjects = subjectsOf(game, flags, options.level);

    const odds = await showingProgress((onProgress) =>
      gameOdds(game.texts, { ...options, ...subjects, onProgress }),
    );
    tellSeed(options.seed);
    if (flags.json) {
      for (const { name, ...figures } of odds.encounters) printJson({ encounter: name, ...figures });
      for (const { name, ...figures } of odds.journeys) printJson({ journey: name, ...figures });
    } else {
      print((await import("./odds-tables.js")).oddsTables(odds).join("\n\n"));
    }
  },
});
