// The root of the search: ever deeper passes over its moves, until the budget is spent.
import type { Pausable } from "./budget.js";
import { FORCED, INFINITE, isForced, pliesToEnd, winAt } from "./score.js";
import type { Searcher } from "./searcher.js";
import { tableVerdict, UNDECIDED } from "./verdict.js";

/** A move of the root with what follows it, and its score. */
export interface RootLine {
  readonly moves: readonly number[];
  readonly score: number;
}

export interface Findings {
  /** The last depth that was searched to its end. */
  readonly depth: number;
  /** Best first. */
  readonly lines: readonly RootLine[];
}

export interface Plan {
  readonly moves: readonly number[];
  readonly lineCount: number;
  readonly maxDepth: number;
  readonly onDepth: (findings: Findings) => void;
}

/** How far from the last score the first window reaches. */
const FIRST_MARGIN = 25;
/** Reductions can hide a faster win, so passes go on for this many plies beyond a forced result. */
const OVERSHOOT = 6;
/** What may be spent on proving that no win is faster than the one found. */
const PROOF_NODES = 20_000_000;

export function* deepen(
  searcher: Searcher,
  { moves, lineCount, maxDepth, onDepth }: Plan,
): Pausable<Findings> {
  const { budget, path, endgames } = searcher;
  const order = [...moves];
  const isSolved = tableVerdict(path, endgames) !== UNDECIDED && lineCount === 1;
  let findings: Findings = { depth: 0, lines: [] };

  for (let depth = 1; depth <= maxDepth && !budget.isSpent; depth++) {
    const lines: RootLine[] = [];
    while (lines.length < lineCount && !budget.isSpent) {
      const line = yield* bestLine(searcher, order, lines.length, depth, findings.lines[lines.length]?.score);
      if (line) lines.push(line);
    }
    // The top move of an unfinished pass is still the best guess, but its score does not compare with others'.
    if (budget.isSpent) return lineCount === 1 && lines.length > 0 ? promote(findings, lines[0]) : findings;

    findings = { depth, lines: lines.sort((a, b) => b.score - a.score) };
    onDepth(findings);
    budget.enforce();
    if (isSolved) return findings;
    if (lines.every(({ score }) => isForced(score) && depth >= pliesToEnd(score) + OVERSHOOT)) break;
  }
  const { score } = findings.lines[0];
  const faster = score >= FORCED && (yield* fasterWin(searcher, order, score, maxDepth));
  return faster ? promote(findings, faster) : findings;
}

/** The best of the moves from `first` on. It tries a narrow window around the last score before wider ones. */
function* bestLine(
  searcher: Searcher,
  order: number[],
  first: number,
  depth: number,
  guess = 0,
): Pausable<RootLine | undefined> {
  let margin = depth < 4 || isForced(guess) ? 2 * INFINITE : FIRST_MARGIN + (Math.abs(guess) >> 4);
  let alpha = Math.max(guess - margin, -INFINITE);
  let beta = Math.min(guess + margin, INFINITE);
  let promising: RootLine | undefined;
  for (;;) {
    const line = yield* searchRoot(searcher, order, first, depth, alpha, beta);
    if (searcher.budget.isSpent) return line ?? promising;
    if (line && line.score < beta) return line;
    margin *= 2;
    promising = line;
    if (line) beta = Math.min(line.score + margin, INFINITE);
    else alpha = Math.max(alpha - margin, -INFINITE);
  }
}

/** Gives the best line that scores above `lowest`, if any, and moves its first move to the front. */
function* searchRoot(
  searcher: Searcher,
  order: number[],
  first: number,
  depth: number,
  lowest: number,
  beta: number,
): Pausable<RootLine | undefined> {
  let best: RootLine | undefined;
  for (let at = first; at < order.length; at++) {
    const move = order[at];
    const alpha = best?.score ?? lowest;
    const reduction =
      searcher.isExhaustive || depth < 4 || at - first < 3 ? 0 : 1 + +(depth > 7 && at - first > 7);
    let score = INFINITE;
    if (reduction > 0)
      score = yield* scoreMove(searcher, move, alpha, alpha + 1, depth - 1 - reduction, true);
    if (score > alpha && at > first)
      score = yield* scoreMove(searcher, move, alpha, alpha + 1, depth - 1, true);
    if (score > alpha) score = yield* scoreMove(searcher, move, alpha, beta, depth - 1, false);
    if (searcher.budget.isSpent) break;
    if (score <= alpha) continue;
    best = { moves: score < beta ? searcher.lineOf(move) : [move], score };
    order.splice(first, 0, ...order.splice(at, 1));
    if (score >= beta) break;
  }
  return best;
}

/** A pause unwinds the search to here, and the searcher then takes up the same move again. */
function scoreMove(searcher: Searcher, ...call: Parameters<Searcher["scoreMove"]>): Pausable<number> {
  return searcher.budget.persist(() => searcher.scoreMove(...call));
}

/** Looks at every move for a win in 1 ply, then 3, and so on, up to the one that is known. */
function* fasterWin(
  searcher: Searcher,
  order: number[],
  known: number,
  maxDepth: number,
): Pausable<RootLine | undefined> {
  searcher.isExhaustive = true;
  searcher.budget.allowAtMost(PROOF_NODES);
  for (
    let plies = 1;
    plies < pliesToEnd(known) && plies <= maxDepth && !searcher.budget.isSpent;
    plies += 2
  ) {
    // One ply more, for the loser to find that it has no move.
    const line = yield* searchRoot(searcher, order, 0, plies + 1, winAt(plies + 1), winAt(plies - 1));
    if (line) return line;
  }
  return undefined;
}

function promote({ depth, lines }: Findings, best: RootLine): Findings {
  const earlier = lines.find(({ moves }) => moves[0] === best.moves[0]);
  // A score above the window comes without a line, and the last pass may have one.
  const first = best.moves.length === 1 && earlier && !isForced(best.score) ? earlier : best;
  return { depth, lines: [first, ...lines.filter((line) => line !== earlier)].slice(0, lines.length) };
}
