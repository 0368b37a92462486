import { type MoveReview, reviewGame } from "@jungle/engine";
import { describeOutcome, loadRecord } from "@jungle/rules";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { print, printable, printJson } from "../../io/output.js";
import { startProgress } from "../../io/progress.js";
import { readAs } from "../../io/read-text.js";
import { LIMIT_OPTIONS, limitsOf, plainLine, scoreText } from "./search-options.js";

const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const SHOWN_PLIES = 6;

export default defineCommand({
  description: `Goes through a game, marks each inaccuracy (?!), mistake (?) and blunder (??), and shows the better
move. Scores are for the player who moved. The limits hold for each search; by default, 300000 nodes.`,
  args: ["[RECORD]"],
  options: { ...LIMIT_OPTIONS, json: { help: "Print each move as a line of JSON" } },
  examples: ["turnkit jungle review game.jungle", "turnkit jungle review game.jungle --time 1000"],
  async run(options, [path = "-"]) {
    if (path === "-" && process.stdin.isTTY) throw new UsageError("Name a record, or pipe one in.");
    const limits = limitsOf(options);
    const record = await readAs(path, loadRecord);
    const { history, outcome, startFen } = record.game;
    const progress = startProgress();
    const reviews: MoveReview[] = [];
    let moveNumber = Number(startFen.split(" ")[3]);
    for (const review of reviewGame(record.game, limits)) {
      const { ply, played, best } = review;
      progress.clear();
      if (options.json)
        printJson({
          ...review,
          fault: review.fault ?? null,
          played: plainLine(played),
          best: plainLine(best),
        });
      else print(describe(review, moveNumber));
      progress.update(`Ply ${ply} of ${history.length}`);
      if (played.move.player === "player2") moveNumber++;
      reviews.push(review);
    }
    progress.clear();
    if (options.json) return;

    print(outcome ? describeOutcome(outcome) : "The game is not over.");
    for (const player of ["player1", "player2"] as const) {
      const own = reviews.filter(({ played }) => played.move.player === player);
      const counts = Object.entries(MARKS).map(
        ([name, mark]) => `${own.filter(({ fault }) => fault === name).length} ${mark}`,
      );
      print(`${printable(record[player] ?? `Player ${player.at(-1)}`)}: ${counts.join("  ")}`);
    }
  },
});

function describe({ played, best, fault }: MoveReview, moveNumber: number): string {
  const number = `${moveNumber}${played.move.player === "player1" ? "." : "..."}`;
  const entry = `${number.padEnd(6)} ${`${played.move}${fault ? MARKS[fault] : ""}`.padEnd(6)} ${scoreText(played).padStart(6)}`;
  if (!fault) return entry;
  return `${entry}  ${fault}; better is ${best.move} (${scoreText(best)}): ${best.line.slice(0, SHOWN_PLIES).join(" ")}`;
}
