import { Referee, saveReplay } from "@arena/core";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { print, printJson } from "../../io/output.js";
import { SaveFile } from "../../io/save-file.js";
import { FORCE_OPTION, newSeed, SEED_OPTION, tellSeed } from "../../options.js";
import { chooseFighters, FIGHTER_ARGS, FIGHTER_HELP, FIGHTER_OPTIONS } from "./choose-fighters.js";
import { printStory, STORY_OPTIONS } from "./story.js";

const subcommands = {
  odds: { summary: "Who wins, how often and how soon, exactly", load: () => import("./odds.js") },
  balance: { summary: "The hit points or bonus that make a duel fair", load: () => import("./balance.js") },
  table: { summary: "Every pairing of a roster, and a ranking", load: () => import("./table.js") },
  simulate: { summary: "Estimate the odds by playing many duels", load: () => import("./simulate.js") },
  replay: { summary: "Tell a saved fight again", load: () => import("./replay.js") },
};

export default defineCommand({
  description: `Plays a duel and tells it, blow by blow.\n\n${FIGHTER_HELP}`,
  args: FIGHTER_ARGS,
  options: {
    ...FIGHTER_OPTIONS,
    ...SEED_OPTION,
    save: { value: "FILE", help: "Save the fight as a replay; - prints it in place of the story" },
    ...FORCE_OPTION,
    ...STORY_OPTIONS,
  },
  subcommands,
  examples: [
    "turnkit duel --seed 7 --lang en",
    "turnkit duel 'Knight,60,1d8+3,armour=2' 'Troll,90,2d8' --save fight.json",
    "turnkit duel --roster fighters.csv Knight Troll",
  ],
  async run(options, args) {
    const { roster, starter, seed = newSeed(), save, force, lang = "fr", json } = options;
    if (roster === undefined || args.length === 1) refuseMisplacedCommand(args);
    if (save === "-" && json) throw new UsageError("--save - and --json both print JSON: choose one.");
    const events = new Referee(...(await chooseFighters(args, options, lang)), { seed, starter }).fight();

    if (save === "-") print(saveReplay(events).trimEnd());
    else if (save !== undefined) new SaveFile(save).write(saveReplay(events), { force });
    tellSeed(seed);
    if (json) printJson({ seed, events });
    else if (save !== "-") printStory(events, lang);
  },
});

/** A lone word is more likely a command than half of a duel. */
function refuseMisplacedCommand([word, ...rest]: readonly string[]): void {
  if (Object.hasOwn(subcommands, word)) throw new UsageError(`"${word}" goes before the options.`);
  if (word === undefined || rest.length > 0 || word.includes(",")) return;
  const commands = Object.keys(subcommands).join(", ");
  throw new UsageError(`Expected two fighters or a command (${commands}), not just "${word}".`);
}
