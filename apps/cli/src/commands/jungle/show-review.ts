// A review as text, for the command and for the word in `play`.
import { describeScore, FAULT_MARKS, type MoveReview } from "@jungle/engine";
import { formatMoveNumber, type Game, type GameRecord, gameAt } from "@jungle/rules";
import { print } from "../../io/output.js";
import { startProgress } from "../../io/progress.js";
import { drawBoard, playerName, type View } from "./display.js";

const SHOWN_PLIES = 6;

/** Shows each review as it comes, under a status line, and gives them all. */
export async function followReview(
  reviews: AsyncIterable<MoveReview>,
  lastPly: number,
  show: (review: MoveReview) => void,
): Promise<MoveReview[]> {
  const progress = startProgress();
  const all: MoveReview[] = [];
  for await (const review of reviews) {
    progress.clear();
    show(review);
    progress.update(`Ply ${review.ply} of ${lastPly}`);
    all.push(review);
  }
  progress.clear();
  return all;
}

export function showMove(game: Game, { ply, played, best, fault }: MoveReview): void {
  const move = `${played.move}${fault ? FAULT_MARKS[fault] : ""}`;
  const entry = `${formatMoveNumber(game, ply).padEnd(6)} ${move.padEnd(6)} ${describeScore(played).padStart(6)}`;
  const better = `${best.move} (${describeScore(best)}): ${best.line.slice(0, SHOWN_PLIES).join(" ")}`;
  print(fault ? `${entry}  ${fault}; better is ${better}` : entry);
}

/** Shows a move only if it is a fault, and under a blunder the position in which it was made. */
export function showFault(game: Game, review: MoveReview, view: View): void {
  if (review.fault) showMove(game, review);
  if (review.fault !== "blunder") return;
  print(`The position before ${review.played.move}:`);
  drawBoard(gameAt(game, review.ply - 1), view);
}

export function showCounts(record: GameRecord, reviews: readonly MoveReview[]): void {
  for (const player of ["player1", "player2"] as const) {
    const own = reviews.filter(({ played }) => played.move.player === player);
    const counts = Object.entries(FAULT_MARKS).map(
      ([name, mark]) => `${own.filter(({ fault }) => fault === name).length} ${mark}`,
    );
    print(`${playerName(record, player)}: ${counts.join("  ")}`);
  }
}
