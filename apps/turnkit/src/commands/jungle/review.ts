import { isDeepStrictEqual } from "node:util";
import { annotateRecord, type MoveReview } from "@jungle/engine";
import { ThreadedEngine } from "@jungle/engine/node";
import { describeOutcome, type Game, saveRecord } from "@jungle/rules";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { print, printJson, tell } from "../../io/output.js";
import { fileOrPipe } from "../../io/read-text.js";
import { SaveFile } from "../../io/save-file.js";
import { abortOnCtrlC, exitCodeOf } from "../../io/signals.js";
import { isPlainFile } from "../../io/write-text.js";
import { FORCE_OPTION, wholeNumberIn } from "../../options.js";
import { THEME_OPTIONS, themeOf } from "./display.js";
import { LIMIT_OPTIONS, limitsOf, plainLine } from "./options.js";
import { type OpenedRecord, openRecord, RECORD_OPTIONS } from "./record-file.js";
import { followReview, showCounts, showFault, showMove } from "./show-review.js";

export default defineCommand({
  description: `Goes through a game, marks each inaccuracy (?!), mistake (?) and blunder (??), names any piece that
it loses, and shows the better move. Scores are for the player who moved. --time, --depth and --nodes hold for
each search; with no limit, it has 300000 nodes. Ctrl-C ends the review early, and keeps what it has found.`,
  args: ["[RECORD]"],
  options: {
    ...RECORD_OPTIONS,
    from: { value: "PLY", read: wholeNumberIn(1), help: "Start at this ply (default: 1)" },
    to: { value: "PLY", read: wholeNumberIn(1), help: "End at this ply (default: the last)" },
    ...LIMIT_OPTIONS,
    "total-time": {
      value: "MS",
      read: wholeNumberIn(1),
      help: "Share this many milliseconds out among the moves",
    },
    faults: { help: "List the faults alone, with the board at each blunder" },
    save: { value: "FILE", help: "Write the findings to a new record, or into one of the same game" },
    ...FORCE_OPTION,
    ...THEME_OPTIONS,
    json: { help: "Print each move as a line of JSON" },
  },
  examples: [
    "turnkit jungle review game.jungle",
    "turnkit jungle review game.jungle --faults --save game.jungle",
    "turnkit jungle review club.jungle --game 12 --to 40 --total-time 9000",
  ],
  async run(options, [path]) {
    const { from: fromPly, to: toPly, "total-time": totalTimeMs } = options;
    if (fromPly && toPly && toPly < fromPly)
      throw new UsageError(`--to ${toPly} is before --from ${fromPly}.`);
    const limits = { ...limitsOf(options), fromPly, toPly, totalTimeMs };
    const view = { theme: themeOf(options) };
    const opened = await openRecord(fileOrPipe(path, "RECORD"), options);
    const { record } = opened;
    const { game } = record;
    const save = options.save === undefined ? undefined : await saverFor(options.save, opened, options.force);

    const engine = await ThreadedEngine.start();
    const signal = abortOnCtrlC();
    const show = (review: MoveReview) => {
      if (options.json) {
        if (review.fault || !options.faults) showJson(review);
      } else if (options.faults) showFault(game, review, view);
      else showMove(game, review, view);
    };
    const lastPly = Math.min(game.history.length, toPly ?? Infinity);
    const reviews = await followReview(engine.review(game, { ...limits, signal }), lastPly, view, show);

    if (signal.aborted) {
      tell(`Stopped. To go on, add --from ${(fromPly ?? 1) + reviews.length}.`);
      process.exitCode = exitCodeOf("SIGINT");
    }
    if (!options.json) {
      print(game.outcome ? describeOutcome(game.outcome) : "The game is not over.");
      showCounts(record, reviews, view);
    }
    save?.(reviews);
  },
});

/** Refuses a file before the long work. One of the same game keeps its own notes. */
async function saverFor(
  path: string,
  reviewed: OpenedRecord,
  force: boolean,
): Promise<(reviews: readonly MoveReview[]) => void> {
  const isReviewed = new SaveFile(path, reviewed.original).isUntouched;
  const { record, original } = (!isReviewed && (await recordOfGame(reviewed.record.game, path))) || reviewed;
  const file = new SaveFile(path, original);
  file.check({ force });
  return (reviews) => {
    file.write(saveRecord(annotateRecord(record, reviews)), { force });
    if (isPlainFile(path)) tell(`Saved to ${path}.`);
  };
}

/** What a file says of this very game, if it holds that and nothing else. */
async function recordOfGame(game: Game, path: string): Promise<OpenedRecord | undefined> {
  const opened = isPlainFile(path) ? await openRecord(path, {}).catch(() => undefined) : undefined;
  return isDeepStrictEqual(opened?.record.game.toJSON(), game.toJSON()) ? opened : undefined;
}

function showJson(review: MoveReview): void {
  const { fault = null, loses = null, played, best } = review;
  printJson({ ...review, fault, loses, played: plainLine(played), best: plainLine(best) });
}
