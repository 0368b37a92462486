import { describeDefinitions } from "./language/describe-definitions.js";
import type { Definitions } from "./language/token.js";
import type { Rational } from "./rational.js";

/** How many lines can be taken back. */
const MOST_UNDOS = 100;

/** What a calculator's lines have left. Never changed once made, so that undoing is going back to an earlier one. */
export interface State {
  readonly stack: readonly Rational[];
  readonly definitions: Definitions;
}

/** A calculator's state, and those that it can go back to. */
export class History<Kept extends State> {
  readonly #earlier: Kept[] = [];

  constructor(public now: Kept) {}

  advance(next: Kept): void {
    this.#earlier.push(this.now);
    if (this.#earlier.length > MOST_UNDOS) this.#earlier.shift();
    this.now = next;
  }

  /** Gives whether there was a state to go back to. */
  undo(): boolean {
    const previous = this.#earlier.pop();
    if (previous) this.now = previous;
    return previous !== undefined;
  }

  /** Every state, in a form that deep equality can compare. */
  describe(): object[] {
    return [...this.#earlier, this.now].map((state) => ({
      ...state,
      definitions: describeDefinitions(state.definitions),
    }));
  }

  /** What Node's `console.log` shows. */
  summary(): object {
    return { stack: this.now.stack.map(String), definitions: [...this.now.definitions.keys()] };
  }
}
