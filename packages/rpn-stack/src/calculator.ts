import { Context } from "./context.js";
import { read } from "./language/read.js";
import type { Dictionary } from "./language/token.js";
import { numericMachine, type Outcome, toRationals } from "./numeric-machine.js";
import { type RpnOptions, type Settings, toSettings } from "./options.js";
import type { Rational } from "./rational.js";
import { Stack } from "./stack.js";
import type { Variables } from "./variables.js";

const MOST_UNDOS = 100;

/** Never changed once made, so that undoing is going back to an earlier one. */
interface State {
  readonly stack: Stack<Outcome>;
  readonly shown: readonly Rational[];
  readonly definitions?: Dictionary | undefined;
}

const emptyState = (definitions?: Dictionary): State => ({
  stack: new Stack(),
  shown: Object.freeze([]),
  definitions,
});

/** A stack and definitions that last from one line to the next. The limits apply to each line. */
export class Calculator {
  readonly #settings: Settings;
  readonly #history: State[] = [];
  #state = emptyState();

  constructor(options?: RpnOptions) {
    this.#settings = toSettings(options);
  }

  /** Bottom first. Frozen, and a new array after each change. */
  get stack(): readonly Rational[] {
    return this.#state.shown;
  }

  /**
   * Runs a line on the stack. In infix, that adds the line's value.
   * @throws {@link RpnError} and leaves the stack and the definitions as they were.
   */
  enter(line: string, variables?: Variables): void {
    const context = new Context(line, this.#settings);
    const definitions = new Map(this.#state.definitions);
    const stack = this.#state.stack.clone();
    const machine = numericMachine(context, variables, stack).runAll(read(context, definitions));
    const shown = Object.freeze(toRationals(machine));
    this.#advance({ stack, shown, definitions });
  }

  /** Empties the stack, and keeps the definitions. */
  clear(): void {
    this.#advance(emptyState(this.#state.definitions));
  }

  /** Takes back the last `enter` or `clear`, up to 100 of them. Gives whether there was one. */
  undo(): boolean {
    const previous = this.#history.pop();
    this.#state = previous ?? this.#state;
    return previous !== undefined;
  }

  #advance(state: State): void {
    if (this.#history.push(this.#state) > MOST_UNDOS) this.#history.shift();
    this.#state = state;
  }
}
