// A review as text, for the command and for the word in `play`.
import { FAULT_MARKS, type MoveReview } from "@jungle/engine";
import { formatMoveNumber, type Game, type GameRecord, gameAt } from "@jungle/rules";
import { print } from "../../io/output.js";
import { showStatus } from "../../io/progress.js";
import { drawBoard, playerName, type View, wordsOf } from "./display.js";

const SHOWN_PLIES = 6;

/** Shows each review as it comes, under a status line, and gives them all. */
export async function followReview(
  reviews: AsyncIterable<MoveReview>,
  lastPly: number,
  view: View,
  show: (review: MoveReview) => void,
): Promise<MoveReview[]> {
  const all: MoveReview[] = [];
  for await (const review of reviews) {
    show(review);
    showStatus(wordsOf(view).progress(review.ply, lastPly));
    all.push(review);
  }
  return all;
}

export function showMove(game: Game, { ply, played, best, fault, loses }: MoveReview, view: View): void {
  const words = wordsOf(view);
  const move = `${played.move}${fault ? FAULT_MARKS[fault] : ""}`;
  const entry = `${formatMoveNumber(game, ply).padEnd(6)} ${move.padEnd(6)} ${words.score(played).padStart(6)}`;
  const better = `${best.move} (${words.score(best)}): ${best.line.slice(0, SHOWN_PLIES).join(" ")}`;
  print(fault ? `${entry}  ${words.fault(fault, loses)}${better}` : entry);
}

/** Shows a move only if it is a fault, and under a blunder the position in which it was made. */
export function showFault(game: Game, review: MoveReview, view: View): void {
  if (review.fault) showMove(game, review, view);
  if (review.fault !== "blunder") return;
  print(wordsOf(view).positionBefore(`${review.played.move}`));
  drawBoard(gameAt(game, review.ply - 1), view);
}

export function showCounts(record: GameRecord, reviews: readonly MoveReview[], view: View): void {
  for (const player of ["player1", "player2"] as const) {
    const own = reviews.filter(({ played }) => played.move.player === player);
    const counts = Object.entries(FAULT_MARKS).map(
      ([name, mark]) => `${own.filter(({ fault }) => fault === name).length} ${mark}`,
    );
    print(wordsOf(view).labelled(playerName(record, player, view), counts.join("  ")));
  }
}
