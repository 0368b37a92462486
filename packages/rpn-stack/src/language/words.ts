import { listOperators } from "./operators.js";
import type { Dictionary, Entry, Meaning, StackWord } from "./token.js";

const stackWord = (name: string, value: StackWord): Entry => [name, { kind: "stack", value }];

/** Forth's notation for what a word does: the top values before and after it, topmost last. */
const shuffle = (name: string, before: string, after: string) =>
  stackWord(name, (machine) => {
    const values = machine.take(before.length);
    for (const letter of after) machine.stack.push(values[before.indexOf(letter)]);
  });

/** `pick` copies a value to the top and `roll` moves it there. The top value says which, counting from 0. */
function reach(keepsOriginal: boolean): StackWord {
  return (machine) => {
    const [top] = machine.take(1);
    const index = machine.arithmetic.toIndex?.(top) ?? top;
    if (typeof index !== "number" || !Number.isInteger(index) || index < 0) {
      throw machine.context.error("bad-index", "The index must be a known integer, from 0.");
    }
    const values = machine.take(index + 1);
    machine.context.spend(index);
    for (const value of values.slice(keepsOriginal ? 0 : 1)) machine.stack.push(value);
    machine.stack.push(values[0]);
  };
}

const listWords = (): Dictionary =>
  new Map([
    ...listOperators().flat(),
    shuffle("dup", "a", "aa"),
    shuffle("drop", "a", ""),
    shuffle("swap", "ab", "ba"),
    shuffle("over", "ab", "aba"),
    shuffle("rot", "abc", "bca"),
    shuffle("nip", "ab", "b"),
    shuffle("tuck", "ab", "bab"),
    shuffle("2dup", "ab", "abab"),
    shuffle("2drop", "ab", ""),
    shuffle("2swap", "abcd", "cdab"),
    shuffle("2over", "abcd", "abcdab"),
    stackWord("pick", reach(true)),
    stackWord("roll", reach(false)),
    stackWord("depth", ({ stack, arithmetic }) => stack.push(arithmetic.number(stack.size))),
  ]);

/** The built-in words. */
export const WORDS: ReadonlyMap<string, Meaning> = /* @__PURE__ */ listWords();
