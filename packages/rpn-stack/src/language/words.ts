import { listFunctions } from "./functions.js";
import type { Operator } from "./operator.js";
import { listOperators } from "./operators.js";
import { listStackWords } from "./stack-words.js";
import type { Meaning } from "./token.js";

/** What `Math` has too is also known by that name, as `Math.floor`, unless an operator has claimed it. */
function nameOperators(): Map<string, Operator> {
  const operators = new Map<string, Operator>();
  for (const operator of [...listOperators(), ...listFunctions()]) {
    for (const name of [operator.name, ...(operator.aliases ?? [])])
      operators.set(name.toLowerCase(), operator);
  }
  for (const [name, operator] of [...operators]) {
    if (Object.hasOwn(Math, name) && !operators.has(`math.${name}`)) operators.set(`math.${name}`, operator);
  }
  return operators;
}

function listWords(): Map<string, Meaning> {
  const words = new Map<string, Meaning>();
  const reserved = listOperators().map(({ name }) => name);
  for (const [name, value] of OPERATORS) {
    const isSymbol = !/^[a-z]/.test(name);
    if (isSymbol || reserved.includes(name)) words.set(name, { kind: "operator", value });
  }
  for (const word of listStackWords()) words.set(word.name, { kind: "stack", value: word });
  return words;
}

function listPrefixes(): Map<string, Operator> {
  const prefixes = new Map<string, Operator>();
  for (const operator of OPERATORS.values()) {
    if (operator.infix.form !== "prefix") continue;
    for (const symbol of operator.infix.symbols) prefixes.set(symbol, operator);
  }
  return prefixes;
}

/** Every operator, by each of its names in lower case. */
export const OPERATORS: ReadonlyMap<string, Operator> = /* @__PURE__ */ nameOperators();

/**
 * The reserved words of postfix, in lower case. The other operators' names are shared: they give way to a variable.
 * Reserving one more name would break the texts that use it for a variable.
 */
export const WORDS: ReadonlyMap<string, Meaning> = /* @__PURE__ */ listWords();

/** The operators that infix writes before a value, by their symbols. */
export const PREFIXES: ReadonlyMap<string, Operator> = /* @__PURE__ */ listPrefixes();

/** Whether postfix always reads a name as a built-in word, so that a variable of that name needs a `$`. */
export const isWord = (name: string): boolean => WORDS.has(name.toLowerCase());

/** Whether postfix reads a name as a built-in word unless a variable has it. */
export const isShared = (name: string): boolean => !isWord(name) && OPERATORS.has(name.toLowerCase());

/** In any letter case. */
export const operatorNamed = (name: string): Operator | undefined => OPERATORS.get(name.toLowerCase());
