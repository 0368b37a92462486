import { describeScore, type SearchResult } from "@jungle/engine";
import { ThreadedEngine } from "@jungle/engine/node";
import { describeOutcome, type GameRecord, gameAt } from "@jungle/rules";
import { defineCommand } from "../../command.js";
import { InputError, UsageError } from "../../errors.js";
import { print, printJson } from "../../io/output.js";
import { readAs } from "../../io/read-text.js";
import { abortOnCtrlC } from "../../io/signals.js";
import { wholeNumber, wholeNumberIn } from "../../options.js";
import { describeTurn, drawBoard, THEME_OPTIONS, themeOf } from "./display.js";
import { GAME_OPTIONS, LIMIT_OPTIONS, limitsOf, newGame, plainLine } from "./options.js";
import { pickRecord, RECORD_OPTIONS, type RecordFlags } from "./record-file.js";

const LOOKS_LIKE_FEN = /^\s*(\w{1,8}\/){6,}\w{1,8}(\s|$)/;

export default defineCommand({
  description: `Shows a position, then its best lines as the search deepens, for one second unless a limit is given.
Ctrl-C ends it early. Scores are for the side to move: +200 is worth about 73% of the points.`,
  args: ["[FEN|RECORD]"],
  options: {
    ...GAME_OPTIONS,
    ...RECORD_OPTIONS,
    ply: { value: "N", help: "In a record, the position after this many plies (default: the last)" },
    ...LIMIT_OPTIONS,
    lines: { value: "N", read: wholeNumberIn(1, 32), help: "Show this many of the best moves (default: 1)" },
    threads: { value: "N", read: wholeNumberIn(1, 64), help: "Search on this many threads (default: 1)" },
    ...THEME_OPTIONS,
    json: { help: "Print each depth as a line of JSON; the last is the result" },
  },
  examples: [
    'turnkit jungle analyse "7/7/7/7/7/7/3L3/1R5/1t5 w"',
    "turnkit jungle analyse game.jungle --ply 20 --lines 3 --time 5000",
  ],
  async run(options, [source]) {
    const { lines, threads } = options;
    const view = { theme: themeOf(options) };
    const record = await positionOf(source, options);
    const { game } = record;
    if (!options.json && !game.outcome) {
      drawBoard(game, view);
      print(describeTurn(record, view));
    }
    const engine = await ThreadedEngine.start({ threads });
    const onProgress = options.json ? showJson : show;
    const result = await engine.search(game, {
      ...limitsOf(options),
      lines,
      onProgress,
      signal: abortOnCtrlC(),
    });
    if (options.json) return showJson(result);
    const effort = `${result.nodes} nodes in ${Math.round(result.timeMs)} ms`;
    print(`Best move: ${result.move} (${result.move.animal}), ${describeScore(result)}. ${effort}.`);
  },
});

/** An empty pipe, like no argument on a terminal, stands for the starting position. */
async function readSource(
  source: string | undefined,
  flags: RecordFlags,
): Promise<{ fen: string | undefined } | GameRecord> {
  if (source === undefined ? process.stdin.isTTY : LOOKS_LIKE_FEN.test(source)) return { fen: source };
  return readAs(source ?? "-", flags, (text) => {
    if (source === undefined && text === "") return { fen: undefined };
    return LOOKS_LIKE_FEN.test(text) ? { fen: text } : pickRecord(text, flags.game).record;
  });
}

/** The position, with the names of its players if it has any. */
async function positionOf(
  source: string | undefined,
  options: { rules: string[] } & RecordFlags & Record<"fen" | "ply", string | undefined>,
): Promise<GameRecord> {
  const { fen, rules, ply } = options;
  if (source !== undefined && fen !== undefined) throw new UsageError("Give --fen or an argument, not both.");
  const input = fen === undefined ? await readSource(source, options) : { fen };
  if ("fen" in input) {
    const stray = (["game", "ply"] as const).find((name) => options[name] !== undefined);
    if (stray) throw new UsageError(`--${stray} goes with a record.`);
    return { game: newGame({ fen: input.fen, rules }) };
  }
  if (rules.length > 0) throw new UsageError("A record has its own rules: leave --rules out.");
  const plies = input.game.history.length;
  const game = gameAt(input.game, wholeNumber(ply ?? `${plies}`, "--ply", 0, plies));
  game.reopen();
  if (!game.outcome || plies === 0) return { game, player1: input.player1, player2: input.player2 };
  throw new InputError(
    `${describeOutcome(game.outcome)} Choose an earlier position with --ply, up to ${plies - 1}.`,
  );
}

function show({ depth, lines }: SearchResult): void {
  for (const line of lines)
    print(`depth ${`${depth}`.padStart(2)}  ${describeScore(line).padStart(6)}  ${line.line.join(" ")}`);
}

function showJson({ move, depth, nodes, timeMs, lines }: SearchResult): void {
  printJson({ move: String(move), depth, nodes, timeMs, lines: lines.map(plainLine) });
}
