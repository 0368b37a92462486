import { CONSTANTS } from "./constants.js";
import { Context } from "./context.js";
import { exposeState, exposeSummary } from "./expose-state.js";
import { refuseHiddenVariables } from "./hidden-variables.js";
import { History, type State } from "./history.js";
import { variableIn } from "./language/names.js";
import { read } from "./language/read.js";
import { isWord } from "./language/words.js";
import { DIGITS_WORTH_KEEPING, toReal } from "./numbers/real.js";
import { approximateMachine, toRationals } from "./numeric-machine.js";
import { type RpnOptions, type Settings, settingsOfCall } from "./options.js";
import type { Rational } from "./rational.js";
import { isFault, RpnError } from "./rpn-error.js";
import type { RpnVariables } from "./variables.js";

/** A value of a {@link PocketCalculator}. As a variable it keeps its mark; its own methods give plain rationals. */
export interface PocketValue extends Rational {
  /** It has been through floating point, and is the decimal that its double prints as. Exact arithmetic refuses it. */
  readonly approximate?: true;
}

interface Memory extends State {
  readonly stored: Readonly<Record<string, Rational>>;
  /** The last value that a line left on top of the stack. */
  readonly ans: Rational | undefined;
}

/** Runs a text, and gives what it leaves. */
type Run = (text: string, memory: Memory) => Memory;

const STORE = /(?<!\S)sto(?!\S)\s*(\S*)/gi;
const RECALL = /(?<![^\s(])rcl\s+(?=\S)/gi;
const ASSIGNMENT = /^\s*([^\s=]+)\s*=([^=]+)$/;

/**
 * A {@link Calculator} for a person at a keyboard. It is exact while it can be, then goes on in floating point, and
 * such a value is `approximate`. It knows the {@link CONSTANTS}, `ans` for the last result, `sto NAME` to store the top
 * value and `rcl NAME` to recall it. A variable or a definition may take any of those names.
 */
export class PocketCalculator {
  readonly #history = new History<Memory>({
    stack: Object.freeze([]),
    definitions: new Map(),
    stored: Object.freeze({}),
    ans: undefined,
  });

  /** Starts with an empty stack, and nothing stored. */
  constructor() {
    exposeState(this, () => this.#history.describe());
    exposeSummary(this, () => ({ ...this.#history.summary(), stored: Object.keys(this.stored) }));
  }

  /** Bottom first. Frozen, and a new array after each change. */
  get stack(): readonly PocketValue[] {
    return this.#history.now.stack;
  }

  /** What `sto` has stored, by name. Frozen. These come before the variables of a line. */
  get stored(): Readonly<Record<string, PocketValue>> {
    return this.#history.now.stored;
  }

  /**
   * Runs a line on the stack. Each line has its own options, so the notation may change from one to the next. With
   * `float`, every operation of the line is done in floating point, and other values stay as they are.
   * @throws {@link RpnError} with the codes of {@link evaluateStack} and {@link refuseHiddenVariables}. Nothing has
   * changed then.
   */
  enter<Name extends string>(line: string, variables?: RpnVariables<Name>, options?: RpnOptions): void {
    const settings = settingsOfCall(line, variables, options);
    const next = runLine(line, this.#history.now, (text, memory) => {
      const { ans, stored } = memory;
      const known: RpnVariables = { ...CONSTANTS, ...(ans && { ans }), ...variables, ...stored };
      refuseHiddenVariables(text, known, settings);
      return { ...memory, ...compute(text, memory, known, settings) };
    });
    this.#history.advance({ ...next, ans: next.stack.at(-1) ?? next.ans });
  }

  /** Empties the stack, and keeps the definitions, the stored values and `ans`. */
  clear(): void {
    this.#history.advance({ ...this.#history.now, stack: Object.freeze([]) });
  }

  /** Takes back the last `enter`, with what it stored, or `clear`: up to 100 of them. Gives whether there was one. */
  undo(): boolean {
    return this.#history.undo();
  }
}

/** The language goes first, so that `sto` and `rcl` take no name from a variable or a definition. */
function runLine(line: string, memory: Memory, run: Run): Memory {
  try {
    return run(line, memory);
  } catch (error) {
    if (!isFault(error) || error.code === "limit-exceeded") throw error;
    if (/\b(sto|rcl)\b/i.test(line)) return runWithStores(line, memory, run);
    const [, name, value] = ASSIGNMENT.exec(line) ?? [];
    if (name !== error.token) throw error;
    const hint = `To store a value, type "${value.trim()} sto ${name}".`;
    throw new RpnError(error.code, error.reason, error.offset, error.token, { hint });
  }
}

function runWithStores(line: string, start: Memory, run: Run): Memory {
  // What is rewritten or has been run turns into spaces, so that errors point into the line as it was typed.
  let rest = line.replace(RECALL, (word) => "$".padStart(word.length));
  let memory = start;
  for (const { 0: words, 1: name, index } of rest.matchAll(STORE)) {
    memory = store(run(rest.slice(0, index), memory), name, words, index);
    rest = rest.slice(index + words.length).padStart(rest.length);
  }
  return run(rest, memory);
}

/** `token` and `offset` are for a refusal. */
function store(memory: Memory, name: string, token: string, offset: number): Memory {
  const refuse = (reason: string) => new RpnError("invalid-argument", reason, offset, token);
  const top = memory.stack.at(-1);
  if (variableIn(name) !== name)
    throw refuse('A name made of letters, digits and _ must follow, as in "sto rate".');
  if (isWord(name)) throw refuse(`${name} is a built-in word. Choose another name.`);
  if (!top) throw refuse("The stack is empty, so there is nothing to store.");
  return { ...memory, stored: Object.freeze({ ...memory.stored, [name.normalize()]: top }) };
}

/** Work that is too costly to do exactly is done again, with long numbers in floating point. */
function compute(text: string, state: State, variables: RpnVariables, settings: Settings): State {
  const within = (maxDigits: number): State => {
    const context = new Context(text, { ...settings, maxDigits });
    const definitions = new Map(state.definitions);
    const machine = approximateMachine(context, variables);
    machine.put(state.stack.map((value) => toReal(value, context)));
    return { stack: Object.freeze(toRationals(machine.runAll(read(context, definitions)))), definitions };
  };
  try {
    return within(settings.maxDigits);
  } catch (error) {
    if (!isFault(error) || error.option !== "maxSteps") throw error;
    return within(Math.min(settings.maxDigits, DIGITS_WORTH_KEEPING));
  }
}
