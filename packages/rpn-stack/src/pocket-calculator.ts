import { CONSTANTS } from "./constants.js";
import { CHARACTERS_PER_STEP, Context, KEEPING_STEPS } from "./context.js";
import { exposeState, exposeSummary } from "./expose-state.js";
import { History, type State } from "./history.js";
import { refuseAsVariable } from "./language/hints.js";
import { variableIn } from "./language/names.js";
import { read } from "./language/read.js";
import { isWord } from "./language/words.js";
import { DIGITS_WORTH_KEEPING, toReal } from "./numbers/real.js";
import { numericMachine, toRationals } from "./numeric-machine.js";
import { type RpnOptions, requireObject, toSettings } from "./options.js";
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

/** `sto NAME` anywhere in a line, and `rcl` before a name. */
const STORE = /(?<!\S)(sto)(?!\S)\s*(\S*)/gi;
const RECALL = /(?<![^\s(])(rcl)\s+(?=\S)/gi;
const ASSIGNMENT = /^\s*([^\s=]+)\s*=([^=]+)$/;

/**
 * A {@link Calculator} for a person at a keyboard. It is exact while it can be, then goes on in floating point, and
 * such a value is `approximate`. It knows the {@link CONSTANTS}, `ans` for the last result, `sto NAME` to store the top
 * value and `rcl NAME` to recall it. A variable may take the place of a constant, or of `ans`. In infix, `sto NAME`
 * follows the expression. A variable named `sto` or `rcl` is written with `$`.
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
   * @throws {@link RpnError} with the codes of {@link evaluateStack}. Nothing has changed then.
   */
  enter<Name extends string>(line: string, variables?: RpnVariables<Name>, options?: RpnOptions): void {
    const context = new Context(line, toSettings(options));
    requireObject(variables, "variables");
    const next = runLine(context, this.#history.now, variables ?? {});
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

/** Work that is too costly to do exactly is done again, with long numbers in floating point. */
function runLine(context: Context, memory: Memory, variables: RpnVariables): Memory {
  const { text, settings } = context;
  try {
    return runParts(context, memory, variables);
  } catch (error) {
    if (!isFault(error)) throw error;
    if (error.option === "maxSteps" && settings.maxDigits > DIGITS_WORTH_KEEPING)
      return runLine(new Context(text, { ...settings, maxDigits: DIGITS_WORTH_KEEPING }), memory, variables);
    const [, name, value] = ASSIGNMENT.exec(text) ?? [];
    if (name !== error.token) throw error;
    const hint = `To store a value, type "${value.trim()} sto ${name}".`;
    throw new RpnError(error.code, error.reason, error.offset, error.token, { hint });
  }
}

/** Runs what lies between one `sto` and the next as a text of its own, within the limits of the whole line. */
function runParts(line: Context, start: Memory, variables: RpnVariables): Memory {
  for (const { 1: token, index } of [...line.text.matchAll(STORE), ...line.text.matchAll(RECALL)]) {
    line.place = { token, offset: index };
    if (Object.hasOwn(variables, token)) refuseAsVariable(token, line);
  }
  // What is rewritten or has been run turns into spaces, so that errors point into the line as it was typed.
  const text = line.text.replace(RECALL, (word) => "$".padStart(word.length));
  let [memory, done] = [start, 0];
  for (const { 0: token, 2: name, index } of text.matchAll(STORE)) {
    memory = run(text.slice(done, index).padStart(index), line, memory, variables);
    memory = store(memory, name, line.at({ token, offset: index }));
    done = index + token.length;
  }
  return run(text.slice(done).padStart(text.length), line, memory, variables);
}

function run(text: string, line: Context, memory: Memory, variables: RpnVariables): Memory {
  const { ans, stored } = memory;
  const context = new Context(text, line.settings, line.steps);
  const copied = memory.definitions.size + Object.keys(stored).length;
  context.spend(text.length / CHARACTERS_PER_STEP + copied * KEEPING_STEPS);
  const definitions = new Map(memory.definitions);
  const known = { ...CONSTANTS, ...(ans && { ans }), ...variables, ...stored };
  const machine = numericMachine(context, known, true);
  machine.put(memory.stack.map((value) => toReal(value, context)));
  const stack = Object.freeze(toRationals(machine.runAll(read(context, definitions))));
  line.steps = context.steps;
  return { ...memory, stack, definitions };
}

function store(memory: Memory, name: string, line: Context): Memory {
  const refuse = (reason: string) => line.error("invalid-argument", reason);
  const top = memory.stack.at(-1);
  if (variableIn(name) !== name)
    throw refuse('A name made of letters, digits and _ must follow, as in "sto rate".');
  if (isWord(name) || /^(sto|rcl)$/i.test(name))
    throw refuse(`${name} is a built-in word. Choose another name.`);
  if (!top) throw refuse("The stack is empty, so there is nothing to store.");
  return { ...memory, stored: Object.freeze({ ...memory.stored, [name.normalize()]: top }) };
}
