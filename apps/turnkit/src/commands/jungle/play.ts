import { MAX_LEVEL, type Opponent, opponentOf, withOpponent } from "@jungle/engine";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { Prompt } from "../../io/prompt.js";
import { SaveFile } from "../../io/save-file.js";
import { onLeaving } from "../../io/signals.js";
import { encodingOption, SEED_OPTION, wholeNumberIn } from "../../options.js";
import { THEME_OPTIONS, themeOf } from "./display.js";
import { GAME_OPTIONS, newGame } from "./options.js";
import { converse } from "./play/converse.js";
import { EnginePlayer } from "./play/engine-player.js";
import { KeptGame } from "./play/kept-game.js";
import { Table, today } from "./play/table.js";
import { openRecord, RECORD_OPTIONS } from "./record-file.js";

const DEFAULT_LEVEL = 3;
const DEFAULT_TIME_MS = 1000;
const ENGINE_OPTIONS = ["level", "side", "seed"] as const;

export default defineCommand({
  description: `Plays Jungle: two people at one terminal, or one against the engine. Type moves such as g3g4 or
"rat g4", or pipe them in; "help" lists the rest. The game is saved after every move.`,
  options: {
    ...GAME_OPTIONS,
    resume: { value: "RECORD", help: "Go on with a saved game, against the same opponent" },
    ...RECORD_OPTIONS,
    ...encodingOption("the resumed record, or else of piped moves"),
    vs: { choices: ["human", "engine"], help: "The opponent (default: human)" },
    level: {
      value: "N",
      read: wholeNumberIn(1, MAX_LEVEL),
      help: `The engine's strength, from 1 to ${MAX_LEVEL} (default: ${DEFAULT_LEVEL})`,
    },
    side: {
      choices: ["1", "2"],
      help: "The player that you are against the engine (default: 1, who starts)",
    },
    time: {
      value: "MS",
      read: wholeNumberIn(1),
      help: `The most that the engine thinks, also for a hint (default: ${DEFAULT_TIME_MS})`,
    },
    seed: { ...SEED_OPTION.seed, help: "Makes a weak level repeat its mistakes" },
    player1: { value: "NAME", help: "Player 1's name" },
    player2: { value: "NAME", help: "Player 2's name" },
    ...THEME_OPTIONS,
    lang: { choices: ["en", "fr", "zh"], help: "The language of the game (default: en)" },
  },
  examples: [
    "turnkit jungle play",
    "turnkit jungle play --vs engine --level 5 --side 2",
    "turnkit jungle play --rules leiden --rules ownTrapsWeaken",
    "turnkit jungle play --lang zh --theme chinese",
    "turnkit jungle play --resume game.jungle",
  ],
  async run(options) {
    const { resume, seed, lang, time, ascii } = options;
    if (resume === "-") throw new UsageError("--resume needs a file: standard input is for the moves.");
    if (resume !== undefined && (options.fen !== undefined || options.rules.length > 0)) {
      throw new UsageError("A record has its own position and rules: leave --fen and --rules out.");
    }
    if (options.game !== undefined && resume === undefined)
      throw new UsageError("--game goes with --resume.");
    const theme = themeOf(options);
    const { record: opened, original } =
      resume === undefined
        ? { record: { game: newGame(options), date: today() }, original: undefined }
        : await openRecord(resume, options);
    const recorded = opponentOf(opened);
    const stored = withOpponent(opened, recorded);
    const { player1 = stored.player1, player2 = stored.player2 } = options;
    const kept = new KeptGame(
      withOpponent({ ...stored, player1, player2 }, chooseOpponent(options, recorded)),
      resume === undefined ? undefined : { stored, file: SaveFile.resumed(resume, original) },
    );
    const repeated = { theme: options.theme, ascii, lang, seed, time };
    const engine = new EnginePlayer({ seed, timeMs: time ?? DEFAULT_TIME_MS });
    const table = new Table(kept, engine, { theme, language: lang ?? "en", repeated });
    onLeaving(() => table.leave());
    await converse(table, new Prompt(resume === undefined ? options : undefined));
  },
});

/** Each flag overrules what the record says. */
function chooseOpponent(
  options: Record<"vs" | "side" | "seed", string | undefined> & { level: number | undefined },
  recorded: Opponent | undefined,
): Opponent | undefined {
  const { vs = recorded ? "engine" : "human", side = recorded?.player === "player1" ? "2" : "1" } = options;
  if (vs === "engine") {
    const level = options.level ?? recorded?.level ?? DEFAULT_LEVEL;
    return { player: side === "1" ? "player2" : "player1", level };
  }
  const stray = ENGINE_OPTIONS.find((name) => options[name] !== undefined);
  if (stray) throw new UsageError(`--${stray} goes with --vs engine.`);
  return undefined;
}
