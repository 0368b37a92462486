import { setImmediate } from "node:timers/promises";
import {
  Battle,
  type BattleEvent,
  byTactics,
  describeBattleEvent,
  loadBattle,
  lookAhead,
  setUpEncounter,
  warningsAbout,
} from "@rpg/battle";
import { defineCommand, type Values } from "../../command.js";
import { messageOf, UsageError } from "../../errors.js";
import { print, printable, tell, warn } from "../../io/output.js";
import { Prompt } from "../../io/prompt.js";
import { readSave } from "../../io/read-text.js";
import { FORCE_OPTION, newSeed, tellSeed } from "../../options.js";
import { askChoice } from "./ask-choice.js";
import { GAME_ARGS, GAME_OPTIONS, type Game, LEVEL_OPTION, oneEncounter, readGame } from "./game.js";
import { keepBattle } from "./keep-battle.js";

const WHO = ["person", "tactics", "lookahead"] as const;
const PLAYERS = { tactics: byTactics, lookahead: lookAhead };

export default defineCommand({
  description: `Plays a battle from a content file. You choose for the heroes, by number or by name, or pipe the
choices in; with --watch, their tactics do. Each file builds on those before it, and with none it
is the example game. A battle that you leave unfinished is saved.`,
  args: GAME_ARGS,
  options: {
    ...GAME_OPTIONS,
    ...LEVEL_OPTION,
    watch: { help: "Short for --heroes tactics" },
    heroes: { choices: WHO, help: "Who plays the heroes (default: person)" },
    foes: { choices: WHO, help: "Who plays the foes (default: tactics)" },
    save: { value: "FILE", help: "Keep the battle in this file, after every turn" },
    resume: { value: "FILE", help: "Go on with a saved battle, and keep it there" },
    ...FORCE_OPTION,
    json: { help: "Print one event a line, as JSON" },
  },
  subcommands: {
    init: {
      summary: "Write the example game to a file, to make it your own",
      load: () => import("./init.js"),
    },
    odds: { summary: "The heroes' chance in encounters and journeys", load: () => import("./odds.js") },
    check: {
      summary: "Whether the odds are in the ranges that the file expects",
      load: () => import("./check.js"),
    },
    compare: { summary: "What changed between two versions of a file", load: () => import("./compare.js") },
    impact: {
      summary: "How far the chance moves without each ability and item",
      load: () => import("./impact.js"),
    },
    levels: { summary: "The chance of every encounter at each level", load: () => import("./levels.js") },
    balance: {
      summary: "The health, stat or level that gives a wanted chance",
      load: () => import("./balance.js"),
    },
  },
  examples: [
    "turnkit battle",
    "turnkit battle game.json --encounter Road",
    "turnkit battle game.json --encounter Crypt --watch --seed 7",
    "turnkit battle game.json --resume crypt.json",
  ],
  async run(flags, files) {
    const { resume, foes = "tactics", heroes = flags.watch ? "tactics" : "person" } = flags;
    const hasPerson = [heroes, foes].includes("person");
    if (flags.watch && hasPerson) throw new UsageError("With --watch, no person plays.");
    if (hasPerson && [...files, resume].includes("-")) {
      throw new UsageError("Standard input is for the choices: name a file, or add --watch.");
    }
    const fixed = (["encounter", "level", "seed"] as const).find((name) => flags[name] !== undefined);
    if (resume !== undefined && fixed)
      throw new UsageError(`A saved battle has its own ${fixed}: leave --${fixed} out.`);

    const game = await readGame(files, flags);
    const resumed =
      resume === undefined ? undefined : await readSave(resume, (text) => loadBattle(text, game.content));
    if (resumed?.saved.outcome) return tell("The saved battle is over.");
    const battle = resumed?.saved ?? start(game, flags);

    const { watch, json, encoding } = flags;
    const repeated = { watch, json, heroes: flags.heroes, foes: flags.foes, encoding };
    const keep = keepBattle(battle, { ...flags, files, repeated, hasPerson, original: resumed?.original });
    const news: string[] = [];
    const report = (events: readonly BattleEvent[]) => {
      keep();
      for (const text of events.flatMap((event) => (json ? JSON.stringify(event) : (textOf(event) ?? [])))) {
        print(text);
        if (hasPerson) news.push(text);
      }
    };
    const prompt = new Prompt();
    try {
      report(battle.opening);
      for (let { actor } = battle; actor; { actor } = battle) {
        const player = { heroes, foes }[actor.side];
        const choice =
          player === "person"
            ? await askChoice(prompt, battle, game.content.resources ?? [], news.splice(0))
            : PLAYERS[player](battle);
        if (!choice) return;
        try {
          report(battle.play(choice));
        } catch (error) {
          // A formula that fails leaves the battle as it was, so a person can choose something else.
          if (player !== "person" || (error as { code?: string }).code !== "not-finite") throw error;
          const message = printable(messageOf(error));
          prompt.refuse(message);
          news.push(message);
        }
        // Lets a signal be heard.
        await setImmediate();
      }
    } finally {
      await prompt.close();
    }
  },
});

function start(
  game: Game,
  { encounter, level, seed = newSeed() }: Values<typeof GAME_OPTIONS & typeof LEVEL_OPTION>,
): Battle {
  const setup = setUpEncounter(game.content, oneEncounter(game, encounter), { level });
  warn(warningsAbout(setup));
  tellSeed(seed);
  return new Battle(setup, { seed });
}

/** What comes of a choice is set in, under the choice. */
function textOf(event: BattleEvent): string | undefined {
  const line = describeBattleEvent(event);
  if (line === undefined) return undefined;
  const isResult = event.type === "dropped" || ("target" in event && event.type !== "attacked");
  if (event.type === "roundStarted") return `${event.round > 1 ? "\n" : ""}== ${line} ==`;
  return event.type === "ended" ? `\n${line}` : (isResult ? "  " : "") + printable(line);
}
