import { now } from "../clock.js";

/** Often enough to stop within a millisecond before the code is compiled, and too seldom to cost time after. */
const NODES_BETWEEN_CHECKS = 128;

/** Asked now and then, with the nodes so far, whether something outside wants the search to end. */
export type StopCheck = (nodes: number) => boolean;

export interface Allowance {
  /** On the clock of `now`. */
  readonly deadline: number;
  readonly nodes: number;
  readonly mustStop: StopCheck | undefined;
}

/** Counts the nodes of one search, and says when it must end. */
export class Budget {
  nodes = 0;
  isSpent = false;
  readonly #deadline: number;
  readonly #mustStop: StopCheck | undefined;
  #maxNodes: number;
  /** Counts down to the next check. It never gets there before `enforce`. */
  #countdown = -1;

  constructor({ deadline, nodes, mustStop }: Allowance) {
    this.#deadline = deadline;
    this.#maxNodes = nodes;
    this.#mustStop = mustStop;
  }

  countNode(): void {
    this.nodes++;
    if (--this.#countdown === 0) this.enforce();
  }

  /** Checks the limits, now and from now on. Until the first call the search runs on, so it has a move to give. */
  enforce(): void {
    this.#countdown = Math.min(NODES_BETWEEN_CHECKS, this.#maxNodes - this.nodes) | 0;
    this.isSpent = this.#mustStop?.(this.nodes) || this.nodes >= this.#maxNodes || now() >= this.#deadline;
  }

  allowAtMost(moreNodes: number): void {
    this.#maxNodes = Math.min(this.#maxNodes, this.nodes + moreNodes);
  }
}
