import { now } from "../clock.js";

/** Often enough to stop within a millisecond before the code is compiled, and too seldom to cost time after. */
const NODES_BETWEEN_CHECKS = 128;

/** Work that yields at each pause. */
export type Pausable<Result> = Generator<void, Result, void>;

/** The say that a search's thread has in it. */
export interface Control {
  /** Asked now and then, with the nodes so far, whether something outside wants the search to end. */
  readonly mustStop?: (nodes: number) => boolean;
  /** For a thread that hears nothing while it works. By default there is no pause. */
  readonly nodesBetweenPauses?: number;
}

export interface Allowance extends Control {
  /** On the clock of `now`. */
  readonly deadline: number;
  readonly nodes: number;
}

/** Counts the nodes of one search, and says when it must pause or end. */
export class Budget {
  nodes = 0;
  /** Whether the search must unwind. Outside `persist`, that means that it is over. */
  isSpent = false;
  readonly #deadline: number;
  readonly #mustStop: Control["mustStop"];
  readonly #nodesBetweenPauses: number;
  #maxNodes: number;
  #nextPause: number;
  #isPausing = false;
  /** Counts down to the next check. It never gets there before `enforce`. */
  #countdown = -1;

  constructor({ deadline, nodes, mustStop, nodesBetweenPauses = Infinity }: Allowance) {
    this.#deadline = deadline;
    this.#maxNodes = nodes;
    this.#mustStop = mustStop;
    this.#nodesBetweenPauses = nodesBetweenPauses;
    this.#nextPause = nodesBetweenPauses;
  }

  countNode(): void {
    this.nodes++;
    if (--this.#countdown === 0) this.#check();
  }

  /** Counts a larger step of work, and checks at once. */
  countNodes(count: number): void {
    this.nodes += count;
    this.#check();
  }

  /** Checks the limits, now and from now on. Until the first call the search runs on, so it has a move to give. */
  enforce(): void {
    this.#countdown = Math.min(NODES_BETWEEN_CHECKS, this.#maxNodes - this.nodes) | 0;
    this.isSpent = this.#mustStop?.(this.nodes) || this.nodes >= this.#maxNodes || now() >= this.#deadline;
  }

  allowAtMost(moreNodes: number): void {
    this.#maxNodes = Math.min(this.#maxNodes, this.nodes + moreNodes);
  }

  /** Calls `work` again after each pause that cuts it short. It must keep what it has done, or it never ends. */
  *persist<Result>(work: () => Result): Pausable<Result> {
    for (;;) {
      const result = work();
      if (!this.#isPausing) return result;
      yield;
      this.#isPausing = false;
      this.#nextPause = this.nodes + this.#nodesBetweenPauses;
      this.enforce();
      if (this.isSpent) return result;
    }
  }

  #check(): void {
    this.enforce();
    this.#isPausing = !this.isSpent && this.nodes >= this.#nextPause;
    this.isSpent ||= this.#isPausing;
  }
}
