import { Searcher } from "./searcher.js";

/** A subtree smaller than this is searched again sooner than it is noted. */
const NODES_WORTH_A_NOTE = 32;

/** What one call of `scoreMove` has learnt from the calls under it: a score for each, or its own notes. */
type Notes = Map<string, number | Notes | undefined>;

const keyOf = (move: number, alpha: number, beta: number, depth: number) =>
  `${move} ${alpha} ${beta} ${depth}`;

/**
 * A searcher for a budget that pauses. A pause unwinds the recursion, and the same call is then made again. The
 * table alone would not get it back to where it was: once full, it drops subtrees as fast as they are finished.
 * So each call notes its finished subtrees until it is finished itself, which takes little memory.
 */
export class ResumableSearcher extends Searcher {
  /** By ply, for the calls under way. */
  readonly #notes: (Notes | undefined)[] = [];

  override scoreMove(move: number, alpha: number, beta: number, depth: number, expectsCut: boolean): number {
    const { budget } = this;
    const { ply } = this.path;
    const notes = this.#notes;
    const noted = notes[ply]?.get(keyOf(move, alpha, beta, depth));
    if (typeof noted === "number") return noted;

    notes[ply + 1] = noted;
    const nodesBefore = budget.nodes;
    const score = super.scoreMove(move, alpha, beta, depth, expectsCut);
    if (ply === 0 && !budget.isSpent) notes[ply] = undefined;
    else if (budget.isSpent || budget.nodes - nodesBefore >= NODES_WORTH_A_NOTE) {
      // An open window gives a line as well as a score, so it must be walked again.
      const isSettled = !budget.isSpent && beta - alpha === 1;
      notes[ply] ??= new Map();
      notes[ply].set(keyOf(move, alpha, beta, depth), isSettled ? score : notes[ply + 1]);
    }
    return score;
  }
}
