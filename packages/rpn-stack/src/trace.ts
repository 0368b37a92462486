import { Context } from "./context.js";
import { read } from "./language/read.js";
import { hasValue, numericMachine, toRational, toRationals } from "./numeric-machine.js";
import { type RpnOptions, toSettings } from "./options.js";
import type { Rational } from "./rational.js";
import type { Variables } from "./variables.js";

/** One token's turn. Frozen. */
export interface TraceStep {
  /** As it is written. */
  readonly token: string;
  readonly offset: number;
  /** After the token, bottom first. `undefined` stands for a value that does not exist, such as that of `1 0 /`. */
  readonly stack: readonly (Rational | undefined)[];
}

/**
 * Gives each token, in the order in which it runs, with the stack after it. A call of a definition is one step.
 * Any number of values may be left. Iterating throws what `evaluateStack` would, after the steps that lead to it;
 * a text that cannot be read has no steps.
 */
export function* trace(
  text: string,
  variables?: Variables,
  options?: RpnOptions,
): IterableIterator<TraceStep> {
  const context = new Context(text, toSettings(options));
  const machine = numericMachine(context, variables);
  for (const token of read(context)) {
    const values = [...machine.runAll([token]).stack].reverse();
    context.spend(values.length);
    const stack = values.map((value) => (hasValue(value) ? toRational(value, context) : undefined));
    yield Object.freeze({ token: context.token, offset: token.offset, stack: Object.freeze(stack) });
  }
  // Throws if a value that does not exist is still there.
  toRationals(machine);
}
