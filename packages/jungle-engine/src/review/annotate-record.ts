// A review's notes have a fixed form, by which a later review tells what it may replace:
//
//   2. c2b2?? {[Review ??: blunder, loss in 2 plies; better is c2d2]} (2. c2d2 g9g8 {[Review: +35]})
//   6. d4d5? {[Review ?: mistake, loses the tiger, -90; better is d4d3]} ...
//
// A fault's note repeats the mark only if the review put it there. The other kind closes the review's own variation.
import { type GameRecord, GameTree, type MoveNode } from "@jungle/rules";
import { requireGame, show } from "../checks.js";
import { EngineError } from "../engine-error.js";
import { describeScore } from "../scores.js";
import { FAULT_MARKS, type MoveFault, type MoveReview } from "./move-review.js";

const VARIATION_PLIES = 8;

const SCORE = "(?:[+-]?\\d+|(?:win|loss) in \\d+ pl(?:y|ies))";
const FAULT_NOTE = new RegExp(
  ` ?\\[Review(?: (\\?[?!]?))?: [a-z]+, (?:loses the [a-z]+, )?${SCORE}; better is \\w{4}\\]`,
);
const CLOSING_NOTE = new RegExp(`^\\[Review: ${SCORE}\\]$`);

/**
 * A copy of a record with a review of its game written in, for `saveRecord`. Each fault gets a mark, a short
 * comment that names any piece lost, and the better line as a variation. What an earlier review wrote on the same
 * plies is replaced. What people wrote is kept, and a move that they have judged gets no second mark.
 * @throws {@link EngineError} `invalid-argument` for a record that `GameTree` refuses, or reviews of another game.
 */
export function annotateRecord(record: GameRecord, reviews: Iterable<MoveReview>): GameRecord {
  if (typeof reviews?.[Symbol.iterator] !== "function") {
    throw new EngineError("invalid-argument", `Expected a list of reviews, got ${show(reviews)}.`);
  }
  requireGame(record?.game);
  const tree = treeOf(record);
  const line = tree.mainLine();
  for (const review of reviews) {
    const node = line[review?.ply];
    const move = review?.played?.move;
    if (!node?.parent || `${node.move}` !== `${move?.from}${move?.to}`) {
      throw new EngineError(
        "invalid-argument",
        `The review of ply ${show(review?.ply)} is not of this game.`,
      );
    }
    eraseFault(node);
    for (const other of node.parent.children.filter((child) => child !== node && isReviewsOwn(child))) {
      tree.remove(other);
    }
    if (review.fault === undefined) continue;
    writeFault(node, review, review.fault);
    addBetterLine(tree, node.parent, review);
  }
  return tree.toRecord();
}

function treeOf(record: GameRecord): GameTree {
  try {
    return new GameTree(record);
  } catch (error) {
    throw new EngineError("invalid-argument", `The record cannot be annotated. ${(error as Error).message}`);
  }
}

function writeFault(node: MoveNode, { played, best, loses }: MoveReview, fault: MoveFault): void {
  const isJudged = node.marks.some((mark) => !mark.startsWith("$"));
  if (!isJudged) node.marks = [FAULT_MARKS[fault], ...node.marks];
  const label = isJudged ? "Review" : `Review ${FAULT_MARKS[fault]}`;
  const verdict = loses ? `${fault}, loses the ${loses}` : fault;
  const note = `[${label}: ${verdict}, ${describeScore(played)}; better is ${best.move.from}${best.move.to}]`;
  node.comment = `${node.comment ?? ""} ${note}`.trim();
}

function eraseFault(node: MoveNode): void {
  const [, ownMark] = node.comment?.match(FAULT_NOTE) ?? [];
  node.marks = node.marks.filter((mark) => mark !== ownMark);
  node.comment = node.comment?.replace(FAULT_NOTE, "").trim();
}

/** Where someone has tried the better move already, their variation stands for it. */
function addBetterLine(tree: GameTree, parent: MoveNode, { best }: MoveReview): void {
  if (parent.children.some(({ move }) => `${move}` === best.move.from + best.move.to)) return;
  let node = parent;
  for (const move of best.line.slice(0, VARIATION_PLIES)) node = tree.add(node, move);
  node.comment = `[Review: ${describeScore(best)}]`;
}

/** Whether a variation is a review's, and nobody has added to it. */
function isReviewsOwn(first: MoveNode): boolean {
  for (let node = first; ; [node] = node.children) {
    const { children, comment, commentBefore, commentAfter, marks, clockMs } = node;
    if (commentBefore || commentAfter || marks.length > 0 || clockMs !== undefined) return false;
    if (children.length === 0) return CLOSING_NOTE.test(comment ?? "");
    if (comment || children.length > 1) return false;
  }
}
