import type { Machine } from "../machine.js";
import { listOperators } from "./operators.js";
import type { Dictionary, Meaning, StackWord } from "./token.js";

/** Forth's notation for what a word does: the top values before and after it, topmost last. */
const SHUFFLES = {
  dup: "a aa",
  drop: "a ",
  swap: "ab ba",
  over: "ab aba",
  rot: "abc bca",
  nip: "ab b",
  tuck: "ab bab",
  "2dup": "ab abab",
  "2drop": "ab ",
  "2swap": "abcd cdab",
  "2over": "abcd abcdab",
};

function shuffle(effect: string): StackWord {
  const [before, after] = effect.split(" ");
  return (machine) => {
    const values = machine.take(before.length);
    for (const letter of after) machine.stack.push(values[before.indexOf(letter)]);
  };
}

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

function depth<Value>({ stack, arithmetic }: Machine<Value>): void {
  stack.push(arithmetic.number(stack.size));
}

function listWords(): Dictionary {
  const words: Dictionary = new Map();
  const addStackWord = (name: string, value: StackWord) => words.set(name, { kind: "stack", value });
  for (const value of listOperators()) {
    for (const spelling of value.spellings) words.set(spelling, { kind: "operator", value });
  }
  for (const [name, effect] of Object.entries(SHUFFLES)) addStackWord(name, shuffle(effect));
  addStackWord("pick", reach(true));
  addStackWord("roll", reach(false));
  addStackWord("depth", depth);
  return words;
}

/** The built-in words. */
export const WORDS: ReadonlyMap<string, Meaning> = /* @__PURE__ */ listWords();
