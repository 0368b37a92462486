import { Context } from "./context.js";
import type { BinaryForm, Operator } from "./language/operator.js";
import { NEGATION } from "./language/operators.js";
import * as Precedence from "./language/precedence.js";
import { read } from "./language/read.js";
import type { Token } from "./language/token.js";
import { isShared, isWord, operatorNamed } from "./language/words.js";
import { type Arithmetic, eitherWay, Machine } from "./machine.js";
import type { Exact } from "./numbers/exact.js";
import { type RpnOptions, toSettings } from "./options.js";
import { CHARACTERS_PER_STEP, KEEPING_STEPS } from "./steps.js";

/** Part of an expression, written out. */
interface Phrase {
  readonly text: string;
  /** That of its outermost operator in infix. */
  readonly precedence: number;
  /** Set when it is a lone number. */
  readonly value?: Exact;
}

/** How a notation writes what is not a number. */
interface Writer {
  variable(name: string): string;
  operation(operator: Operator, operands: Phrase[]): string;
}

/**
 * Rewrites infix as postfix. Numbers stay as written; a variable named like a word gets a `$`, and a
 * function gets its count of arguments where that is not its usual one: `a b c avg:3`.
 * @throws {@link RpnError} `bad-syntax`, `unknown-word`, `empty`, `limit-exceeded` or `invalid-argument`.
 */
export function toPostfix(infix: string, options?: Omit<RpnOptions, "notation" | "float">): string {
  const context = new Context(infix, toSettings(options, { notation: "infix", float: false }));
  const tokens = read(context);
  const hasSharedVariable = tokens.some(({ kind, value }) => kind === "variable" && isShared(value));
  return rewrite(context, tokens, postfixWriter(hasSharedVariable));
}

/**
 * Rewrites postfix as infix, with the fewest parentheses that keep its tree. Stack words and definitions are
 * unfolded: `x dup *` is `x * x`.
 * @throws {@link RpnError} with the codes of {@link compile}; `bad-index` for a `pick` or `roll` whose index is computed.
 */
export function toInfix(postfix: string, options?: Omit<RpnOptions, "notation" | "float">): string {
  const context = new Context(postfix, toSettings(options, { notation: "postfix", float: false }));
  return rewrite(context, read(context), INFIX);
}

/** Runs the text on phrases in place of numbers, which unfolds its stack words and definitions. */
function rewrite(context: Context, tokens: readonly Token[], writer: Writer): string {
  const phrases: Arithmetic<Phrase> = {
    number(value, text = `${value}`) {
      context.spend(text.length / CHARACTERS_PER_STEP);
      return { text, precedence: precedenceOfNumber(text), value };
    },
    variable: (name) => ({ text: writer.variable(name), precedence: Precedence.PRIMARY }),
    apply(operator, operands) {
      const text = writer.operation(operator, operands);
      context.spend(KEEPING_STEPS);
      context.require("maxLength", text.length);
      const { infix } = operator;
      return { text, precedence: infix.form === "function" ? Precedence.PRIMARY : infix.precedence };
    },
    toIndex({ value }) {
      if (value !== undefined) return typeof value === "number" ? value : Number.NaN;
      throw context.error(
        "bad-index",
        "Infix has no way to write this word unless its index is a plain number.",
      );
    },
  };
  return eitherWay(context, (isVariable) =>
    new Machine<Phrase>(context, phrases, isVariable).runAll(tokens).result(),
  ).text;
}

/** Infix reads `1/3` as a division, and `-3` as a negation. */
function precedenceOfNumber(text: string): number {
  if (text.includes("/")) return Precedence.PRODUCT;
  return /^[-−]/.test(text) ? Precedence.PREFIX : Precedence.PRIMARY;
}

/** Beside a variable such as `sum`, a function with a shared name is told from a variable by its count: `sin:1`. */
const postfixWriter = (hasSharedVariable: boolean): Writer => ({
  variable: (name) => (isWord(name) ? `$${name}` : name),
  operation(operator, operands) {
    const [first] = operands;
    if (operator === NEGATION && first.value !== undefined) return `-${first.text}`;
    const { name, arity } = operator;
    const needsCount = arity !== operatorNamed(name)?.arity || (hasSharedVariable && isShared(name));
    return `${link(operands, " ")} ${needsCount ? `${name}:${arity}` : name}`;
  },
});

const INFIX: Writer = {
  variable: (name) => name,
  operation({ name, infix }, operands) {
    if (infix.form === "function") return `${name}(${link(operands, ", ")})`;
    if (infix.form === "prefix") return infix.symbols[0] + bracket(operands[0], infix.precedence);
    return writeBinary(name, infix, operands);
  },
};

function writeBinary(
  name: string,
  { precedence, associativity }: BinaryForm,
  [left, right]: Phrase[],
): string {
  const leftNeeds = associativity === "left" ? precedence : precedence + 1;
  const rightNeeds = associativity === "right" ? precedence : precedence + 1;
  // A minus sign may follow any operator bare, as in `2 ^ -3`.
  return `${bracket(left, leftNeeds)} ${name} ${bracket(right, Math.min(rightNeeds, Precedence.PREFIX))}`;
}

/** In parentheses, unless it binds at least so tightly. */
const bracket = ({ text, precedence }: Phrase, least: number) => (precedence < least ? `(${text})` : text);

/** Unlike `join`, `+` links strings without copying them, which keeps a long expression linear. */
const link = (operands: Phrase[], separator: string) =>
  operands.map(({ text }) => text).reduce((left, right) => left + separator + right);
