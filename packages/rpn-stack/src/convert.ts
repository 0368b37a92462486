import { Context } from "./context.js";
import type { Operator } from "./language/operators.js";
import { CALL, COMPARISON, NEGATION, POWER, PRODUCT } from "./language/precedence.js";
import { read } from "./language/read.js";
import { WORDS } from "./language/words.js";
import { KEEPING_STEPS } from "./limits.js";
import { type Arithmetic, Machine } from "./machine.js";
import { type RpnOptions, toSettings } from "./options.js";

/** Part of an expression, written out. */
interface Phrase {
  readonly text: string;
  /** That of its outermost operator in infix. */
  readonly precedence: number;
  /** Set when it is a lone number. */
  readonly number?: number;
}

type Write = (operator: Operator, operands: Phrase[]) => string;

/** Runs the text on phrases in place of numbers, which unfolds its stack words and definitions. */
function rewrite(context: Context, writeName: (name: string) => string, write: Write): string {
  const phrases: Arithmetic<Phrase> = {
    number(value, text = `${value}`) {
      context.spend(text.length / 100);
      const precedence = text.includes("/") ? PRODUCT : /^[-−]/.test(text) ? NEGATION : CALL;
      return { text, precedence, number: typeof value === "number" ? value : Number.NaN };
    },
    variable: (name) => ({ text: writeName(name), precedence: CALL }),
    apply(operator, ...operands) {
      const text = write(operator, operands.slice(0, operator.arity));
      context.spend(KEEPING_STEPS);
      context.require("maxLength", text.length);
      return { text, precedence: operator.precedence };
    },
    toIndex: ({ number }) => number,
  };
  return new Machine(context, phrases).runAll(read(context)).result().text;
}

/** Unlike `join`, `+` links strings without copying them, which keeps a long expression linear. */
const link = (operands: Phrase[], separator: string) =>
  operands.map(({ text }) => text).reduce((left, right) => left + separator + right);

const bracket = ({ text, precedence }: Phrase, least: number) => (precedence < least ? `(${text})` : text);

/**
 * Rewrites infix as postfix. Numbers stay as written; a variable named like a word gets a `$`.
 * @throws {@link RpnError} `bad-syntax`, `unknown-word`, `empty`, `limit-exceeded` or `invalid-argument`.
 */
export function toPostfix(infix: string, options?: Omit<RpnOptions, "notation" | "float">): string {
  return rewrite(
    new Context(infix, toSettings(options, { notation: "infix", float: false })),
    (name) => (WORDS.has(name.toLowerCase()) ? `$${name}` : name),
    ({ name }, operands) =>
      name === "neg" && "number" in operands[0] ? `-${operands[0].text}` : `${link(operands, " ")} ${name}`,
  );
}

/**
 * Rewrites postfix as infix, with the fewest parentheses that keep its tree. Stack words and definitions are
 * unfolded: `x dup *` is `x * x`.
 * @throws {@link RpnError} with the codes of {@link compile}; `bad-index` for a `pick` or `roll` whose index is computed.
 */
export function toInfix(postfix: string, options?: Omit<RpnOptions, "notation" | "float">): string {
  const context = new Context(postfix, toSettings(options, { notation: "postfix", float: false }));
  return rewrite(context, String, ({ name, precedence }, operands) => {
    const [left, right] = operands;
    if (precedence === CALL) return `${name}(${link(operands, ", ")})`;
    if (precedence === NEGATION) return `-${bracket(left, NEGATION)}`;
    // A minus sign may follow `^` bare, as in `2 ^ -3`.
    if (precedence === POWER) return `${bracket(left, CALL)} ^ ${bracket(right, NEGATION)}`;
    const least = precedence === COMPARISON ? precedence + 1 : precedence;
    return `${bracket(left, least)} ${name} ${bracket(right, precedence + 1)}`;
  });
}
