import { Context } from "./context.js";
import { exposeState, exposeSummary } from "./expose-state.js";
import { History, type State } from "./history.js";
import { read } from "./language/read.js";
import { numericMachine, toRationals } from "./numeric-machine.js";
import { type RpnOptions, type Settings, toSettings } from "./options.js";
import { type Rational, toExact } from "./rational.js";
import type { RpnVariables } from "./variables.js";

/**
 * A stack and definitions that last from one line to the next. The limits apply to each line.
 * Two calculators are deeply equal when they have the same options, stack and definitions, now and after each `undo`.
 */
export class Calculator {
  readonly #settings: Settings;
  readonly #history = new History<State>({ stack: Object.freeze([]), definitions: new Map() });

  /**
   * Starts with an empty stack. The options hold for every line.
   * @throws {@link RpnError} `invalid-argument` for a bad option.
   */
  constructor(options?: RpnOptions) {
    this.#settings = toSettings(options);
    exposeState(this, () => ({ settings: this.#settings, states: this.#history.describe() }));
    exposeSummary(this, () => this.#history.summary());
  }

  /** Bottom first. Frozen, and a new array after each change. */
  get stack(): readonly Rational[] {
    return this.#history.now.stack;
  }

  /**
   * Runs a line on the stack. In infix, that adds the line's value.
   * @throws {@link RpnError} with the codes of {@link evaluateStack}. The stack and the definitions stay as they were.
   */
  enter<Name extends string>(line: string, variables?: RpnVariables<Name>): void {
    const context = new Context(line, this.#settings);
    const definitions = new Map(this.#history.now.definitions);
    const machine = numericMachine(context, variables);
    machine.put(this.stack.map((value) => machine.arithmetic.number(toExact(value))));
    const stack = toRationals(machine.runAll(read(context, definitions)));
    this.#history.advance({ stack: Object.freeze(stack), definitions });
  }

  /** Empties the stack, and keeps the definitions. */
  clear(): void {
    this.#history.advance({ ...this.#history.now, stack: Object.freeze([]) });
  }

  /** Takes back the last `enter` or `clear`, up to 100 of them. Gives whether there was one. */
  undo(): boolean {
    return this.#history.undo();
  }
}
