import type { Operator } from "./operator.js";
import { listOperators } from "./operators.js";
import { listStackWords } from "./stack-words.js";
import type { Meaning } from "./token.js";

function listWords(): Map<string, Meaning> {
  const words = new Map<string, Meaning>();
  for (const operator of listOperators()) {
    for (const name of [operator.name, ...(operator.aliases ?? [])]) {
      words.set(name, { kind: "operator", value: operator });
    }
  }
  for (const word of listStackWords()) words.set(word.name, { kind: "stack", value: word });
  return words;
}

function listPrefixes(): Map<string, Operator> {
  const prefixes = new Map<string, Operator>();
  for (const word of WORDS.values()) {
    if (word.kind !== "operator" || word.value.infix.form !== "prefix") continue;
    for (const symbol of word.value.infix.symbols) prefixes.set(symbol, word.value);
  }
  return prefixes;
}

/** The built-in words, by their names in lower case. */
export const WORDS: ReadonlyMap<string, Meaning> = /* @__PURE__ */ listWords();

/** The operators that infix writes before a value, by their symbols. */
export const PREFIXES: ReadonlyMap<string, Operator> = /* @__PURE__ */ listPrefixes();

/** Whether postfix reads a name as a built-in word, so that a variable of that name needs a `$`. */
export const isWord = (name: string): boolean => WORDS.has(name.toLowerCase());

/** In any letter case. */
export function operatorNamed(name: string): Operator | undefined {
  const word = WORDS.get(name.toLowerCase());
  return word?.kind === "operator" ? word.value : undefined;
}
