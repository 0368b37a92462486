import type { Machine } from "../machine.js";

/** A word that moves values without looking at them, so that it serves in any arithmetic. */
export interface StackWord {
  /** In lower case. */
  readonly name: string;
  readonly run: <Value>(machine: Machine<Value>) => void;
}

/** Takes `count` values off, and puts back what `rearrange` makes of them. In both lists the top value is last. */
function shuffle(name: string, count: number, rearrange: <Value>(values: Value[]) => Value[]): StackWord {
  return { name, run: (machine) => machine.put(rearrange(machine.take(count))) };
}

/** Takes an index off, then the values down to the one at that index, which comes first. The top one is at 0. */
function takeToIndex<Value>(machine: Machine<Value>): Value[] {
  const [top] = machine.take(1);
  const index = machine.arithmetic.toIndex(top);
  if (!Number.isInteger(index) || index < 0) {
    throw machine.context.error("bad-index", "The index before this word must be a whole number, 0 or more.");
  }
  const values = machine.take(index + 1);
  machine.context.spend(index);
  return values;
}

function pick<Value>(machine: Machine<Value>): void {
  const values = takeToIndex(machine);
  machine.put([...values, values[0]]);
}

function roll<Value>(machine: Machine<Value>): void {
  const [deepest, ...rest] = takeToIndex(machine);
  machine.put([...rest, deepest]);
}

/** Forth's words for the stack. */
export const listStackWords = (): StackWord[] => [
  shuffle("dup", 1, ([a]) => [a, a]),
  shuffle("drop", 1, () => []),
  shuffle("swap", 2, ([a, b]) => [b, a]),
  shuffle("over", 2, ([a, b]) => [a, b, a]),
  shuffle("rot", 3, ([a, b, c]) => [b, c, a]),
  shuffle("nip", 2, ([, b]) => [b]),
  shuffle("tuck", 2, ([a, b]) => [b, a, b]),
  shuffle("2dup", 2, ([a, b]) => [a, b, a, b]),
  shuffle("2drop", 2, () => []),
  shuffle("2swap", 4, ([a, b, c, d]) => [c, d, a, b]),
  shuffle("2over", 4, ([a, b, c, d]) => [a, b, c, d, a, b]),
  { name: "pick", run: pick },
  { name: "roll", run: roll },
  { name: "depth", run: ({ stack, arithmetic }) => stack.push(arithmetic.number(stack.size)) },
];
