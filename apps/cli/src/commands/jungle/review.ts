import { existsSync } from "node:fs";
import { constants } from "node:os";
import { annotateRecord, type MoveReview } from "@jungle/engine";
import { ThreadedEngine } from "@jungle/engine/node";
import { describeOutcome, type GameRecord, saveRecord } from "@jungle/rules";
import { optionalWholeNumber } from "../../arguments.js";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { print, printJson, tell } from "../../io/output.js";
import { readAs } from "../../io/read-text.js";
import { isPlainFile, requireWritable, writeText } from "../../io/write-text.js";
import { THEME_OPTIONS, themeOf } from "./display.js";
import { GameFile } from "./game-file.js";
import { gameNumberOf, pickRecord, RECORD_OPTIONS, recordOfGame } from "./record-file.js";
import { LIMIT_OPTIONS, limitsOf, plainLine } from "./search-options.js";
import { followReview, showCounts, showFault, showMove } from "./show-review.js";

export default defineCommand({
  description: `Goes through a game, marks each inaccuracy (?!), mistake (?) and blunder (??), and shows the better
move. Scores are for the player who moved. --time, --depth and --nodes hold for each search; with no
limit, it has 300000 nodes. Ctrl-C ends the review early, and keeps what it has found.`,
  args: ["[RECORD]"],
  options: {
    ...RECORD_OPTIONS,
    from: { value: "PLY", help: "Start at this ply (default 1)" },
    to: { value: "PLY", help: "End at this ply (default: the last)" },
    ...LIMIT_OPTIONS,
    "total-time": { value: "MS", help: "Share this many milliseconds out among the moves" },
    faults: { help: "List the faults alone, with the board at each blunder" },
    save: { value: "FILE", help: "Write the findings to a new record, or into one of the same game" },
    ...THEME_OPTIONS,
    json: { help: "Print each move as a line of JSON" },
  },
  examples: [
    "turnkit jungle review game.jungle",
    "turnkit jungle review game.jungle --faults --save game.jungle",
    "turnkit jungle review club.jungle --game 12 --to 40 --total-time 9000",
  ],
  async run(options, [path = "-"]) {
    if (path === "-" && process.stdin.isTTY) throw new UsageError("Name a record, or pipe one in.");
    const fromPly = optionalWholeNumber(options.from, "--from", 1);
    const toPly = optionalWholeNumber(options.to, "--to", fromPly ?? 1);
    const totalTimeMs = optionalWholeNumber(options["total-time"], "--total-time", 1);
    const limits = { ...limitsOf(options), fromPly, toPly, totalTimeMs };
    const view = { theme: themeOf(options) };
    const number = gameNumberOf(options);
    const { record } = await readAs(path, (text) => pickRecord(text, number), { mayBeReplaced: true });
    const { game } = record;
    const save = options.save === undefined ? undefined : saverFor(options.save, record);

    const engine = await ThreadedEngine.start();
    const stopper = new AbortController();
    process.once("SIGINT", () => stopper.abort());
    const show = (review: MoveReview) => {
      if (options.json) {
        if (review.fault || !options.faults) showJson(review);
      } else if (options.faults) showFault(game, review, view);
      else showMove(game, review);
    };
    const lastPly = Math.min(game.history.length, toPly ?? Infinity);
    const reviews = await followReview(
      engine.review(game, { ...limits, signal: stopper.signal }),
      lastPly,
      show,
    );

    if (stopper.signal.aborted) {
      tell(`Stopped. To go on, add --from ${(fromPly ?? 1) + reviews.length}.`);
      process.exitCode = 128 + constants.signals.SIGINT;
    }
    if (!options.json) {
      print(game.outcome ? describeOutcome(game.outcome) : "The game is not over.");
      showCounts(record, reviews);
    }
    save?.(reviews);
  },
});

/**
 * Refuses a file before the long work. One of the same game keeps its own notes, and one that another program
 * changes meanwhile is not replaced.
 */
function saverFor(path: string, reviewed: GameRecord): (reviews: readonly MoveReview[]) => void {
  requireWritable(path);
  const file = isPlainFile(path) || !existsSync(path) ? new GameFile(path) : undefined;
  const record = recordOfGame(reviewed.game, path) ?? reviewed;
  return (reviews) => {
    const text = saveRecord(annotateRecord(record, reviews));
    if (file) file.write(text);
    else writeText(path, text);
    if (isPlainFile(path)) tell(`Saved to ${path}.`);
  };
}

function showJson(review: MoveReview): void {
  const { fault = null, played, best } = review;
  printJson({ ...review, fault, played: plainLine(played), best: plainLine(best) });
}
