import { MAX_LEVEL } from "@jungle/engine";
import { type GameRecord, loadRecord } from "@jungle/rules";
import { optionalWholeNumber } from "../../arguments.js";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { readAs } from "../../io/read-text.js";
import { GAME_OPTIONS, newGame } from "./game-options.js";
import { converse } from "./play/converse.js";
import { Keeper } from "./play/keeper.js";
import { Machine } from "./play/machine.js";
import { Table } from "./play/table.js";

const DEFAULT_LEVEL = 3;
const ENGINE_OPTIONS = ["level", "side", "seed"] as const;

export default defineCommand({
  description: `Plays Jungle: two people at one terminal, or one against the engine. Type moves such as g3g4 or
"rat g4", or pipe them in; "help" lists the rest. An unfinished game is saved when you leave.`,
  options: {
    ...GAME_OPTIONS,
    resume: { value: "RECORD", help: "Go on with a saved game" },
    vs: { choices: ["human", "engine"], help: "The opponent (default human)" },
    level: { value: "N", help: `The engine's strength, from 1 to ${MAX_LEVEL} (default ${DEFAULT_LEVEL})` },
    side: { choices: ["1", "2"], help: "The player that you are against the engine (default 1, who starts)" },
    time: { value: "MS", help: "The most that the engine thinks, also for a hint (default 1000)" },
    seed: { value: "S", help: "Makes a weak level repeat its mistakes" },
    player1: { value: "NAME", help: "Player 1's name" },
    player2: { value: "NAME", help: "Player 2's name" },
    ascii: { help: "Draw without emoji" },
  },
  examples: [
    "turnkit jungle play",
    "turnkit jungle play --vs engine --level 5 --side 2",
    "turnkit jungle play --rules leiden --rules ownTrapsWeaken",
    "turnkit jungle play --resume game.jungle",
  ],
  async run(options) {
    const { resume, vs, side = "1", seed } = options;
    const stray = ENGINE_OPTIONS.find((name) => options[name] !== undefined);
    if (stray && vs !== "engine") throw new UsageError(`--${stray} goes with --vs engine.`);
    if (resume === "-") throw new UsageError("--resume needs a file: standard input is for the moves.");
    if (resume !== undefined && (options.fen !== undefined || options.rules.length > 0)) {
      throw new UsageError("A record has its own position and rules: leave --fen and --rules out.");
    }
    const level = optionalWholeNumber(options.level, "--level", 1, MAX_LEVEL) ?? DEFAULT_LEVEL;
    const timeMs = optionalWholeNumber(options.time, "--time", 1);
    const player = vs !== "engine" ? undefined : side === "1" ? "player2" : "player1";

    const opened: GameRecord =
      resume === undefined ? { game: newGame(options), date: today() } : await readAs(resume, loadRecord);
    const nameOf = (seat: "player1" | "player2") =>
      options[seat] ?? opened[seat] ?? (seat === player ? `Turnkit level ${level}` : undefined);
    const record = { ...opened, player1: nameOf("player1"), player2: nameOf("player2") };

    const again = player ? ["--vs", "engine", "--level", `${level}`, "--side", side] : [];
    if (seed !== undefined) again.push("--seed", seed);
    if (timeMs) again.push("--time", `${timeMs}`);
    if (options.ascii) again.push("--ascii");
    const keeper = new Keeper(record, resume, again);
    process.once("exit", () => keeper.leave());
    await converse(
      new Table(keeper, new Machine({ player, level, seed, timeMs }), options.ascii ? "ascii" : "emoji"),
    );
  },
});

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
