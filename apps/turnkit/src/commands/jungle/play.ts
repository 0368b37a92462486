import { MAX_LEVEL, type Opponent, opponentOf, withOpponent } from "@jungle/engine";
import { optionalWholeNumber } from "../../arguments.js";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { encodingOf, encodingOption } from "../../io/encoding.js";
import { onLeaving } from "../../io/leaving.js";
import { SaveFile } from "../../io/save-file.js";
import { isPlainFile } from "../../io/write-text.js";
import { THEME_OPTIONS, themeOf } from "./display.js";
import { GAME_OPTIONS, newGame } from "./game-options.js";
import { converse } from "./play/converse.js";
import { EnginePlayer } from "./play/engine-player.js";
import { KeptGame } from "./play/kept-game.js";
import { Table, today } from "./play/table.js";
import { gameNumberOf, openRecord, RECORD_OPTIONS } from "./record-file.js";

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
    vs: { choices: ["human", "engine"], help: "The opponent (default human)" },
    level: { value: "N", help: `The engine's strength, from 1 to ${MAX_LEVEL} (default ${DEFAULT_LEVEL})` },
    side: { choices: ["1", "2"], help: "The player that you are against the engine (default 1, who starts)" },
    time: {
      value: "MS",
      help: `The most that the engine thinks, also for a hint (default ${DEFAULT_TIME_MS})`,
    },
    seed: { value: "S", help: "Makes a weak level repeat its mistakes" },
    player1: { value: "NAME", help: "Player 1's name" },
    player2: { value: "NAME", help: "Player 2's name" },
    ...THEME_OPTIONS,
    lang: { choices: ["en", "fr", "zh"], help: "The language of the game (default en)" },
  },
  examples: [
    "turnkit jungle play",
    "turnkit jungle play --vs engine --level 5 --side 2",
    "turnkit jungle play --rules leiden --rules ownTrapsWeaken",
    "turnkit jungle play --lang zh --theme chinese",
    "turnkit jungle play --resume game.jungle",
  ],
  async run(options) {
    const { resume, seed, lang } = options;
    if (resume === "-") throw new UsageError("--resume needs a file: standard input is for the moves.");
    if (resume !== undefined && (options.fen !== undefined || options.rules.length > 0)) {
      throw new UsageError("A record has its own position and rules: leave --fen and --rules out.");
    }
    const number = gameNumberOf(options);
    if (number !== undefined && resume === undefined) throw new UsageError("--game goes with --resume.");
    const timeMs = optionalWholeNumber(options.time, "--time", 1);
    const theme = themeOf(options);
    const encoding = encodingOf(options);
    const { record: opened, original } =
      resume === undefined
        ? { record: { game: newGame(options), date: today() }, original: undefined }
        : await openRecord(resume, encoding, number);
    const file =
      resume !== undefined && isPlainFile(resume) && original ? new SaveFile(resume, original) : undefined;
    const recorded = opponentOf(opened);
    const stored = withOpponent(opened, recorded);
    const { player1 = stored.player1, player2 = stored.player2 } = options;
    const kept = new KeptGame(
      withOpponent({ ...stored, player1, player2 }, chooseOpponent(options, recorded)),
      resume === undefined ? undefined : { stored, file },
    );
    const flags = options.theme ? ["--theme", theme] : options.ascii ? ["--ascii"] : [];
    if (lang) flags.push("--lang", lang);
    if (seed !== undefined) flags.push("--seed", seed);
    if (timeMs) flags.push("--time", `${timeMs}`);
    const engine = new EnginePlayer({ seed, timeMs: timeMs ?? DEFAULT_TIME_MS });
    const table = new Table(kept, engine, { theme, language: lang ?? "en", flags });
    onLeaving(() => table.leave());
    await converse(table, resume === undefined ? encoding : undefined);
  },
});

/** Each flag overrules what the record says. */
function chooseOpponent(
  options: Record<"vs" | (typeof ENGINE_OPTIONS)[number], string | undefined>,
  recorded: Opponent | undefined,
): Opponent | undefined {
  const { vs = recorded ? "engine" : "human", side = recorded?.player === "player1" ? "2" : "1" } = options;
  if (vs === "engine") {
    const level =
      optionalWholeNumber(options.level, "--level", 1, MAX_LEVEL) ?? recorded?.level ?? DEFAULT_LEVEL;
    return { player: side === "1" ? "player2" : "player1", level };
  }
  const stray = ENGINE_OPTIONS.find((name) => options[name] !== undefined);
  if (stray) throw new UsageError(`--${stray} goes with --vs engine.`);
  return undefined;
}
