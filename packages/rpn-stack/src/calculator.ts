import { Context } from "./context.js";
import { exposeState } from "./expose-state.js";
import { describeDefinitions } from "./language/describe-definitions.js";
import { read } from "./language/read.js";
import type { Definitions } from "./language/token.js";
import { DIGITS_WORTH_KEEPING, toReal } from "./numbers/real.js";
import { approximateMachine, numericMachine, toRationals } from "./numeric-machine.js";
import { changeSettings, type RpnOptions, requireChoice, type Settings, toSettings } from "./options.js";
import { type Rational, toExact } from "./rational.js";
import { isFault } from "./rpn-error.js";
import type { RpnVariables } from "./variables.js";

/** How many lines can be taken back. */
const MOST_UNDOS = 100;

/** How a {@link Calculator} reads and runs its lines. */
export interface CalculatorOptions extends RpnOptions {
  /**
   * Goes on in floating point where a result is irrational, or too long or costly to keep exact, and puts an
   * {@link Approximation} on the stack. With `float` too, every operation does so, and other values stay as they are.
   */
  readonly approximate?: boolean | undefined;
}

/** Never changed once made, so that undoing is going back to an earlier one. */
interface State {
  readonly stack: readonly Rational[];
  readonly definitions: Definitions;
}

/**
 * A stack and definitions that last from one line to the next. The limits apply to each line.
 * Two calculators are deeply equal when they have the same options, stack and definitions, now and after each `undo`.
 */
export class Calculator {
  readonly #settings: Settings;
  readonly #approximate: boolean;
  readonly #history: State[] = [];
  #state: State = { stack: Object.freeze([]), definitions: new Map() };

  /**
   * Starts with an empty stack. The options hold for every line.
   * @throws {@link RpnError} `invalid-argument` for a bad option.
   */
  constructor(options?: CalculatorOptions) {
    this.#settings = toSettings(options, undefined, "approximate");
    const { approximate = false } = options ?? {};
    requireChoice("approximate", approximate, [true, false]);
    this.#approximate = approximate;
    exposeState(this, this.#describe);
    // As a method, its computed key would keep the class, and so the evaluator, in every bundle.
    Object.defineProperty(this, Symbol.for("nodejs.util.inspect.custom"), { value: this.#inspect });
  }

  /** Bottom first. Frozen, and a new array after each change. */
  get stack(): readonly Rational[] {
    return this.#state.stack;
  }

  /**
   * Runs a line on the stack. In infix, that adds the line's value. `options` replace the calculator's, for this line.
   * @throws {@link RpnError} with the codes of {@link evaluateStack}. The stack and the definitions stay as they were.
   */
  enter<Name extends string>(line: string, variables?: RpnVariables<Name>, options?: RpnOptions): void {
    const settings = changeSettings(this.#settings, options);
    try {
      this.#run(new Context(line, settings), variables);
    } catch (error) {
      if (!this.#approximate || !isFault(error) || error.option !== "maxSteps") throw error;
      const maxDigits = Math.min(settings.maxDigits, DIGITS_WORTH_KEEPING);
      this.#run(new Context(line, { ...settings, maxDigits }), variables);
    }
  }

  #run(context: Context, variables: RpnVariables | undefined): void {
    const definitions = new Map(this.#state.definitions);
    const machine = (this.#approximate ? approximateMachine : numericMachine)(context, variables);
    const load = (value: Rational) =>
      this.#approximate ? toReal(value, context) : machine.arithmetic.number(toExact(value));
    machine.put(this.stack.map(load));
    this.#advance(toRationals(machine.runAll(read(context, definitions))), definitions);
  }

  /** Empties the stack, and keeps the definitions. */
  clear(): void {
    this.#advance([], this.#state.definitions);
  }

  /** Takes back the last `enter` or `clear`, up to 100 of them. Gives whether there was one. */
  undo(): boolean {
    const previous = this.#history.pop();
    if (previous) this.#state = previous;
    return previous !== undefined;
  }

  /** What Node's `console.log` shows. */
  #inspect(): object {
    return { stack: this.stack.map(String), definitions: [...this.#state.definitions.keys()] };
  }

  #describe(): object {
    const states = [...this.#history, this.#state].map(({ stack, definitions }) => ({
      stack,
      definitions: describeDefinitions(definitions),
    }));
    return { settings: { ...this.#settings, approximate: this.#approximate }, states };
  }

  #advance(stack: readonly Rational[], definitions: Definitions): void {
    this.#history.push(this.#state);
    if (this.#history.length > MOST_UNDOS) this.#history.shift();
    this.#state = { stack: Object.freeze(stack), definitions };
  }
}
