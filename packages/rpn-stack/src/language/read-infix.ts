import type { Context } from "../context.js";
import type { Exact } from "../numbers/exact.js";
import { parseNumber } from "../numbers/parse-number.js";
import type { Advice, RpnError } from "../rpn-error.js";
import { KEEPING_STEPS } from "../steps.js";
import {
  looksLikeThousands,
  matchesAt,
  refusePercent,
  refuseThousands,
  THOUSANDS_HINT,
} from "./look-alikes.js";
import { NAME, onFirstUse } from "./names.js";
import { describeArity, type Operator, withArity } from "./operator.js";
import { IF, NOT } from "./operators.js";
import * as Precedence from "./precedence.js";
import { suggest } from "./suggest.js";
import type { Place, Token } from "./token.js";
import { OPERATORS, operatorNamed, PREFIXES } from "./words.js";

export const DECIMAL_COMMA_ADVICE: Advice = {
  hint: "For a decimal comma, set the decimalComma option.",
  option: "decimalComma",
};

const NUMBER_COMMA_ADVICE: Advice = {
  hint: "Write a number with a decimal point, and no thousands separator.",
};

/** An operator that waits for its right operand. */
interface PendingOperator {
  readonly kind: "operator";
  readonly place: Place;
  readonly operator: Operator;
  readonly precedence: number;
}

/** A parenthesis that waits to be closed, or a `?` that waits for its `:`. */
interface PendingOpening {
  readonly kind: "group" | "question";
  readonly place: Place;
}

/** A function whose arguments are being read. */
interface PendingCall {
  readonly kind: "call";
  readonly place: Place;
  readonly operator: Operator;
  readonly separators: Place[];
}

type Pending = PendingOperator | PendingOpening | PendingCall;

/** What `formula` reads beyond other infix. */
interface Extensions {
  /** The caller's own, by their exact names. */
  readonly functions?: ReadonlyMap<string, Operator>;
  /** It may start with `=` as in a spreadsheet, and end with `;` as in a script. `not -x` has no variable `not`. */
  readonly isFormula?: boolean;
}

/** Its groups are a number and a name. A match with neither is a symbol. */
const LEXER = /* @__PURE__ */ lexer();

function lexer(): RegExp {
  const number = /(?:\d+\.?\d*|\.\d+)(?:[eE][-+−]?\d+)?/.source;
  const symbol = /[=!]==|[<>=!]=|<>|\*\*|&&|\|\||\S/.source;
  return new RegExp(`(${number})|\\$?(${NAME})|${symbol}`, "gu");
}

const OPENING = /\s*\(/y;
const SIGN = /\s*[-+−]/y;
const UNSIGNED_VALUE = /* @__PURE__ */ onFirstUse("\\s*(?:[\\p{IDC}.$(]|!(?!=))", "uy");

/** Puts the tokens of an infix text in postfix order, by Dijkstra's shunting yard, which needs no recursion. */
export function readInfix(context: Context, extensions: Extensions = {}): Token[] {
  return new InfixReader(context, extensions).read();
}

class InfixReader {
  readonly #context: Context;
  readonly #extensions: Extensions;
  readonly #lexer = new RegExp(LEXER);
  readonly #output: Token[] = [];
  readonly #pending: Pending[] = [];
  /** Whether a value comes next, as at the start and after an operator. */
  #wantsValue = true;
  /** The token before the current one. */
  #previous: Place;

  constructor(context: Context, extensions: Extensions) {
    this.#context = context;
    this.#extensions = extensions;
    this.#previous = context.place;
  }

  read(): Token[] {
    const context = this.#context;
    const { text, settings } = context;
    // Neither change moves a token.
    let plain = settings.decimalComma ? text.replace(/,(?=\d)/g, ".") : text;
    if (this.#extensions.isFormula) plain = plain.replace(/^(\s*)=(?!=)/, "$1 ").replace(/;\s*$/, "");
    for (let match = this.#lexer.exec(plain); match; match = this.#lexer.exec(plain)) {
      const [symbol, digits, name] = match;
      const offset = match.index;
      this.#previous = context.place;
      context.place = { token: text.slice(offset, offset + symbol.length), offset };
      context.spend(1 + KEEPING_STEPS);
      if (!this.#wantsValue) this.#readAfterValue(symbol);
      else if (name) this.#readName(name);
      else if (digits) this.#readNumber(digits);
      else this.#readBeforeValue(symbol);
    }
    this.#end();
    return this.#output;
  }

  #isNext(pattern: RegExp): boolean {
    return matchesAt(pattern, this.#context.text, this.#lexer.lastIndex);
  }

  #readName(name: string): void {
    const { place } = this.#context;
    if (this.#isNot(place.token)) {
      this.#pending.push({ kind: "operator", place, operator: NOT, precedence: Precedence.NOT });
    } else if (this.#isNext(OPENING)) {
      this.#lexer.lastIndex = OPENING.lastIndex;
      this.#pending.push({ kind: "call", place, operator: this.#functionNamed(name), separators: [] });
    } else this.#addValue({ kind: "variable", value: name, place });
  }

  /** `not` is a variable wherever one could stand, as in `not * 2`. */
  #isNot(token: string): boolean {
    const { functions, isFormula = false } = this.#extensions;
    if (token.toLowerCase() !== "not" || functions?.has(token)) return false;
    return this.#isNext(UNSIGNED_VALUE()) || (isFormula && this.#isNext(SIGN));
  }

  #functionNamed(name: string): Operator {
    const { functions } = this.#extensions;
    const operator = functions?.get(name) ?? operatorNamed(name);
    if (operator) return operator;
    const builtIn = [...OPERATORS.keys()].map((known) => known.replace("math.", "Math."));
    let advice = suggest(name, [...(functions?.keys() ?? []), ...builtIn]);
    if (!advice && !name.includes(".")) {
      advice = { hint: `If ${name} is a value, write it alone, or ${name} * (...) for a product.` };
    }
    throw this.#context.error("unknown-word", "There is no function of this name.", advice);
  }

  #readNumber(digits: string): void {
    // What the lexer takes for digits is always a number.
    const value = parseNumber(digits, this.#context) as Exact;
    this.#addValue({ kind: "number", value, place: this.#context.place });
  }

  #addValue(token: Token): void {
    this.#output.push(token);
    this.#wantsValue = false;
  }

  #readBeforeValue(symbol: string): void {
    const { place } = this.#context;
    const operator = PREFIXES.get(symbol);
    const top = this.#pending.at(-1);
    if (operator?.infix.form === "prefix") {
      this.#pending.push({ kind: "operator", place, operator, precedence: operator.infix.precedence });
    } else if (symbol === "(") {
      this.#pending.push({ kind: "group", place });
    } else if (symbol === ")" && top?.kind === "call" && top.place === this.#previous) {
      this.#pending.pop();
      this.#endCall(top, 0);
    } else if (symbol !== "+") {
      throw this.#refuse('Expected a value here: a number, a variable, a function or "(".');
    }
  }

  #readAfterValue(symbol: string): void {
    if (symbol === ")") {
      this.#close();
      return;
    }
    if (symbol === "," || symbol === ";") this.#separate(symbol);
    else if (symbol === "?") this.#ask();
    else if (symbol === ":") this.#otherwise();
    else this.#readBinary(symbol);
    this.#wantsValue = true;
  }

  #readBinary(symbol: string): void {
    const { text, place } = this.#context;
    const operator = operatorNamed(symbol);
    if (operator?.infix.form !== "binary") {
      throw this.#refuse("Expected an operator here, such as + or *.", this.#adviseOnOperator(operator));
    }
    if (symbol === "%") refusePercent(this.#previous, this.#context);
    const { precedence, associativity } = operator.infix;
    const top = this.#release(associativity === "left" ? precedence : precedence + 1);
    if (associativity === "none" && top?.kind === "operator" && top.precedence === precedence) {
      throw this.#refuse("One comparison cannot follow another.", {
        hint: "For a < b < c, write a < b && b < c. To compare two results, write (a < b) == (c < d).",
      });
    }
    if (
      top?.kind === "operator" &&
      precedence > Precedence.NOT &&
      matchesAt(/not\(/iy, text, top.place.offset)
    ) {
      throw this.#refuse("This could be part of what not(...) denies, or apply to its result.", {
        hint: `Write not (a ${symbol} b), or (not a) ${symbol} b.`,
      });
    }
    this.#pending.push({ kind: "operator", place, operator, precedence });
  }

  /** For a token that stands where a binary operator should. `found` is what it names, if anything. */
  #adviseOnOperator(found: Operator | undefined): Advice | undefined {
    const last = this.#context.text.trimEnd().slice(-1);
    if (operatorNamed(last)?.infix.form === "binary") {
      return { hint: 'This looks like postfix: set the notation option to "postfix".', option: "notation" };
    }
    if (found === NOT) return { hint: "For a factorial, write fact(n). A denial goes before its value." };
    // In `sin x` the function comes first, and in `7 mod 2` it does not.
    const name = found ? found.name : operatorNamed(this.#previous.token)?.name;
    return name ? { hint: `${name} is a function: write ${name}(...) around its arguments.` } : undefined;
  }

  #ask(): void {
    this.#release(Precedence.CONDITIONAL + 1);
    this.#pending.push({ kind: "question", place: this.#context.place });
  }

  #otherwise(): void {
    const question = this.#release();
    if (question?.kind !== "question") throw this.#refuse('There is no "?" for this ":" to go with.');
    this.#pending.pop();
    this.#pending.push({
      kind: "operator",
      place: question.place,
      operator: IF,
      precedence: Precedence.CONDITIONAL,
    });
  }

  #separate(symbol: string): void {
    const { text, place } = this.#context;
    const call = this.#endOperand();
    if (call?.kind !== "call") {
      const advice = looksLikeThousands(text, place) ? NUMBER_COMMA_ADVICE : DECIMAL_COMMA_ADVICE;
      const reason = "This separator belongs only between the arguments of a function.";
      throw this.#refuse(reason, symbol === "," ? advice : undefined);
    }
    const { operator, separators } = call;
    const ended = separators.push(place);
    if (!operator.folds && ended >= (operator.arities?.[1] ?? operator.arity)) throw this.#refuseCount(call);
    if (operator.folds && ended > 1) this.#emit(call);
  }

  #close(): void {
    const opening = this.#endOperand();
    if (!opening) throw this.#refuse('There is no "(" for this parenthesis to close.');
    this.#pending.pop();
    if (opening.kind === "call") this.#endCall(opening, opening.separators.length + 1);
  }

  #endCall(call: PendingCall, count: number): void {
    const { folds, arity, arities } = call.operator;
    if (folds || arities) refuseThousands(call.separators, this.#context);
    this.#wantsValue = false;
    // The largest of one value is that value. With decimal commas, though, `max(1,5)` was hardly meant so.
    if (folds && count === 1 && !this.#context.settings.decimalComma) return;
    const operator = withArity(call.operator, folds ? Math.min(count, arity) : count);
    if (!operator) throw this.#refuseCount(call);
    this.#emit({ ...call, operator });
  }

  #end(): void {
    const context = this.#context;
    const isBlank = context.place.token === "";
    if (this.#wantsValue && !isBlank)
      throw this.#refuse("The expression ends here, but a value must follow.");
    const unclosed = this.#endOperand();
    if (!unclosed) return;
    context.place = unclosed.place;
    throw this.#refuse('The parenthesis that opens here has no ")" to close it.');
  }

  /** At a separator, a `)` or the end. Gives the parenthesis that is open, if any. */
  #endOperand(): Pending | undefined {
    const top = this.#release();
    if (top?.kind !== "question") return top;
    this.#context.place = top.place;
    throw this.#refuse('This "?" has no ":" to go with it.', { hint: "Write condition ? yes : no." });
  }

  /** Emits the waiting operators that bind at least so tightly (by default, all), and gives what is then on top. */
  #release(precedence = 0): Pending | undefined {
    let top = this.#pending.at(-1);
    while (top?.kind === "operator" && top.precedence >= precedence) {
      this.#emit(top);
      this.#pending.pop();
      top = this.#pending.at(-1);
    }
    return top;
  }

  #emit({ operator, place }: PendingOperator | PendingCall): void {
    this.#output.push({ kind: "operator", value: operator, place });
  }

  #refuseCount({ operator, place, separators }: PendingCall): RpnError {
    const count = operator.folds && !this.#context.settings.decimalComma ? "1" : describeArity(operator);
    const taken = `${count} argument${count === "1" ? "" : "s"}${operator.folds ? " or more" : ""}`;
    const hasThousands = separators.some((comma) => looksLikeThousands(this.#context.text, comma));
    return this.#refuse(
      `The function ${place.token} takes ${taken}.`,
      hasThousands ? { hint: THOUSANDS_HINT } : {},
    );
  }

  #refuse(reason: string, advice?: Advice): RpnError {
    return this.#context.error("bad-syntax", reason, advice);
  }
}
