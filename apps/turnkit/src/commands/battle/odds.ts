import { gameOdds } from "@rpg/battle/node";
import { defineCommand } from "../../command.js";
import { print, printJson } from "../../io/output.js";
import { refuseBoth, tellSeed } from "../../options.js";
import { chanceOption } from "../chance-option.js";
import { GAME_ARGS, LEVEL_OPTION, readGame } from "./game.js";
import { oddsTables } from "./odds-tables.js";
import { questionOptions, simulationOf, subjectsOf } from "./question.js";

export default defineCommand({
  description: `Plays an encounter many times, and tells the heroes' chance to win and how each character fares.
For a journey, it tells the chance to finish, where parties fall and what they have left.
With neither named, it lists the chances of them all.`,
  args: GAME_ARGS,
  options: {
    ...LEVEL_OPTION,
    precision: chanceOption("In place of --battles: play until the chance is known this closely"),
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
    refuseBoth(flags, "battles", "precision");
    const { level, precision } = flags;
    const options = { ...simulationOf(flags), level, ...(precision && { battles: undefined, precision }) };
    const game = await readGame(files, flags);
    const subjects = subjectsOf(game, flags);

    const odds = await gameOdds(game.texts, { ...options, ...subjects });
    tellSeed(options.seed);
    if (flags.json) {
      for (const { name, ...figures } of odds.encounters) printJson({ encounter: name, ...figures });
      for (const { name, ...figures } of odds.journeys) printJson({ journey: name, ...figures });
    } else {
      print(oddsTables(odds).join("\n\n"));
    }
  },
});
