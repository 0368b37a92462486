import {
  Battle,
  type BattleEvent,
  describeBattleEvent,
  loadBattle,
  saveBattle,
  setUpEncounter,
} from "@rpg/battle";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { print, printable, printJson, tell } from "../../io/output.js";
import { readAs } from "../../io/read-text.js";
import { writeText } from "../../io/write-text.js";
import { chooseSeed, tellSeed } from "../duel/seed.js";
import { GAME_OPTIONS, levelOf, oneEncounter, PLAYERS, readGame } from "./game.js";
import { Person } from "./person.js";

const WHO = ["person", "tactics", "lookahead"] as const;

export default defineCommand({
  description: `Plays a battle from a content file. You choose for the heroes, by number or by name, or pipe the
choices in; with --watch, their tactics do. Each file builds on those before it.`,
  args: ["FILE", "[MORE-FILES...]"],
  options: {
    ...GAME_OPTIONS,
    watch: { help: "Short for --heroes tactics" },
    heroes: { choices: WHO, help: "Who plays the heroes (default: person)" },
    foes: { choices: WHO, help: "Who plays the foes (default: tactics)" },
    save: { value: "FILE", help: "Keep the battle in this file, after every turn" },
    resume: { value: "FILE", help: "Go on with a saved battle, and keep it there" },
    json: { help: "Print one event a line, as JSON" },
  },
  subcommands: {
    odds: { summary: "The heroes' chance to win, in one encounter or all", load: () => import("./odds.js") },
    balance: {
      summary: "The health, stat or level that gives a wanted chance",
      load: () => import("./balance.js"),
    },
  },
  examples: [
    "turnkit battle game.json --encounter Road",
    "turnkit battle game.json --encounter Crypt --watch --seed 7",
    "turnkit battle game.json --resume crypt.json",
  ],
  async run(flags, files) {
    const { resume, save = resume, foes = "tactics", heroes = flags.watch ? "tactics" : "person" } = flags;
    if (flags.watch && [heroes, foes].includes("person"))
      throw new UsageError("With --watch, no person plays.");
    if ([heroes, foes].includes("person") && [...files, resume].includes("-")) {
      throw new UsageError("Standard input is for the choices: name a file, or add --watch.");
    }
    const fixed = (["encounter", "level", "seed"] as const).find((name) => flags[name] !== undefined);
    if (resume !== undefined && fixed)
      throw new UsageError(`A saved battle has its own ${fixed}: leave --${fixed} out.`);

    const game = await readGame(files);
    const seed = chooseSeed(flags.seed);
    const battle =
      resume === undefined
        ? new Battle(
            setUpEncounter(game, oneEncounter(game, flags.encounter), { level: levelOf(flags.level) }),
            { seed },
          )
        : await readAs(resume, (text) => loadBattle(text, game), { mayBeReplaced: true });
    if (resume === undefined) tellSeed(seed);
    else if (battle.outcome) return tell("The saved battle is over.");

    const report = (events: readonly BattleEvent[]) => {
      if (save !== undefined) writeText(save, saveBattle(battle));
      for (const event of events) (flags.json ? printJson : printEvent)(event);
    };
    const person = new Person();
    try {
      report(battle.opening);
      for (let { actor } = battle; actor; { actor } = battle) {
        const player = { heroes, foes }[actor.side];
        const choice = player === "person" ? await person.choose(battle) : PLAYERS[player](battle);
        if (!choice)
          return tell(
            save === undefined
              ? "The battle is left unfinished."
              : `The battle is saved: go on with --resume ${printable(save)}`,
          );
        report(battle.play(choice));
      }
    } finally {
      await person.leave();
    }
  },
});

/** What comes of a choice is set in, under the choice. */
function printEvent(event: BattleEvent): void {
  const line = describeBattleEvent(event);
  if (line === undefined) return;
  if (event.type === "roundStarted") print(`${event.round > 1 ? "\n" : ""}== ${line} ==`);
  else if (event.type === "ended") print(`\n${line}`);
  else
    print(
      `${("target" in event && event.type !== "attacked") || event.type === "dropped" ? "  " : ""}${printable(line)}`,
    );
}
