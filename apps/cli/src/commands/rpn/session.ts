import {
  Calculator,
  CONSTANTS,
  type Rational,
  RpnError,
  type RpnOptions,
  refuseHiddenVariables,
} from "@rpn/stack";
import type { Display } from "./display.js";
import { isName, type Request } from "./request.js";

/** What a line may change besides the calculator. */
interface Memory {
  readonly variables: Readonly<Record<string, Rational>>;
  /** The last value that a line left on top of the stack. */
  readonly ans?: Rational | undefined;
  /** How many of the calculator's undos take back the line that led here. */
  readonly entries: number;
}

const STORE = /(?<!\S)sto(?!\S)\s*(\S*)/gi;
const RECALL = /(?<![^\s(])rcl\s+(?=\S)/gi;

/** The interactive calculator's state: a stack, stored values and modes. A line that fails changes nothing. */
export class Session {
  /** For the lines to come. */
  options: RpnOptions;
  places: number | undefined;
  readonly #calculator: Calculator;
  readonly #earlier: Memory[] = [];
  #memory: Memory;

  constructor({ options, variables, places }: Request) {
    this.places = places;
    this.options = options;
    this.#calculator = new Calculator({ approximate: true });
    this.#memory = { variables, entries: 0 };
  }

  get stack(): readonly Rational[] {
    return this.#calculator.stack;
  }

  get display(): Display {
    return { places: this.places, float: this.options.float };
  }

  /** Those of `sto` and of `--var`. */
  get stored(): [string, Rational][] {
    return Object.entries(this.#memory.variables).filter(([name, value]) => value !== CONSTANTS[name]);
  }

  /** Runs a line of the language alone, in which `sto` and `rcl` are names like any other. */
  enter(line: string): void {
    this.#enter(line, this.#memory.variables);
    this.#remember(this.#memory.variables, 1);
  }

  /** Runs a line in which `sto NAME` copies the top value, and `rcl NAME` is that value. */
  enterWithStores(line: string): void {
    // What is rewritten or has been run turns into spaces, so that errors point into the line as it was typed.
    let rest = line.replace(RECALL, (word) => "$".padStart(word.length));
    let { variables } = this.#memory;
    let entries = 0;
    try {
      for (const { 0: words, 1: name, index } of rest.matchAll(STORE)) {
        this.#enter(rest.slice(0, index), variables);
        entries++;
        variables = { ...variables, [name.normalize()]: this.#valueToStore(name, words, index) };
        rest = rest.slice(index + words.length).padStart(rest.length);
      }
      this.#enter(rest, variables);
      this.#remember(variables, entries + 1);
    } catch (error) {
      while (entries-- > 0) this.#calculator.undo();
      throw error;
    }
  }

  clear(): void {
    this.#calculator.clear();
    this.#remember(this.#memory.variables, 1);
  }

  /** Takes back the last line that ran, with what it stored. Gives whether there was one. */
  undo(): boolean {
    if (!this.#calculator.undo()) return false;
    for (let entry = 1; entry < this.#memory.entries; entry++) this.#calculator.undo();
    this.#memory = this.#earlier.pop() ?? this.#memory;
    return true;
  }

  #enter(text: string, stored: Memory["variables"]): void {
    const { ans } = this.#memory;
    const variables = ans ? { ans, ...stored } : stored;
    refuseHiddenVariables(text, variables, this.options);
    this.#calculator.enter(text, variables, this.options);
  }

  #valueToStore(name: string, words: string, offset: number): Rational {
    const refuse = (reason: string) => new RpnError("invalid-argument", reason, offset, words);
    if (!isName(name)) throw refuse('A name made of letters, digits and _ must follow, as in "sto rate".');
    try {
      refuseHiddenVariables(name, { [name]: 0 }, {});
    } catch {
      throw refuse(`${name} is a built-in word. Choose another name.`);
    }
    const top = this.stack.at(-1);
    if (!top) throw refuse("The stack is empty, so there is nothing to store.");
    return top;
  }

  #remember(variables: Memory["variables"], entries: number): void {
    this.#earlier.push(this.#memory);
    this.#memory = { variables, ans: this.stack.at(-1) ?? this.#memory.ans, entries };
  }
}
