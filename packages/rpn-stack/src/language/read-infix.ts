import type { Context } from "../context.js";
import type { Exact } from "../numbers/exact.js";
import { parseNumber } from "../numbers/parse-number.js";
import { type Advice, plural, type RpnError } from "../rpn-error.js";
import { KEEPING_STEPS } from "../steps.js";
import { NAME } from "./names.js";
import type { Operator } from "./operator.js";
import type { Place, Token } from "./token.js";
import { operatorNamed, PREFIXES } from "./words.js";

export const DECIMAL_COMMA_ADVICE: Advice = {
  hint: "For a decimal comma, set the decimalComma option.",
  option: "decimalComma",
};

/** An operator that waits for its right operand. */
interface PendingOperator {
  readonly kind: "operator";
  readonly place: Place;
  readonly operator: Operator;
  readonly precedence: number;
}

/** A parenthesis that waits to be closed. */
interface PendingGroup {
  readonly kind: "group";
  readonly place: Place;
}

/** A function whose arguments are being read. */
interface PendingCall {
  readonly kind: "call";
  readonly place: Place;
  readonly operator: Operator;
  /** How many of its arguments have ended. */
  count: number;
  /** It has had a comma between two digits. */
  hasTightComma: boolean;
  /** It has had a semicolon, or a comma and a space. */
  hasClearSeparator: boolean;
}

type Pending = PendingOperator | PendingGroup | PendingCall;

/** Its groups are a number, a name, and the parenthesis after that name. A match with none of them is a symbol. */
const LEXER = /* @__PURE__ */ lexer();

function lexer(): RegExp {
  const number = /(?:\d+\.?\d*|\.\d+)(?:[eE][-+−]?\d+)?/.source;
  const symbol = /[<>=!]=|<>|\S/.source;
  return new RegExp(`(${number})|\\$?(${NAME})(\\s*\\()?|${symbol}`, "gu");
}

/** Puts the tokens of an infix text in postfix order, by Dijkstra's shunting yard, which needs no recursion. */
export function readInfix(context: Context): Token[] {
  return new InfixReader(context).read();
}

class InfixReader {
  readonly #context: Context;
  readonly #output: Token[] = [];
  readonly #pending: Pending[] = [];
  /** Whether a value comes next, as at the start and after an operator. */
  #wantsValue = true;

  constructor(context: Context) {
    this.#context = context;
  }

  read(): Token[] {
    const context = this.#context;
    const { text, settings } = context;
    const withPoints = settings.decimalComma ? text.replace(/,(?=\d)/g, ".") : text;
    for (const match of withPoints.matchAll(LEXER)) {
      const [symbol, digits, name, parenthesis = ""] = match;
      const offset = match.index;
      context.place = { token: text.slice(offset, offset + symbol.length - parenthesis.length), offset };
      context.spend(1 + KEEPING_STEPS);
      if (!this.#wantsValue) this.#readAfterValue(symbol);
      else if (parenthesis) this.#openCall(name);
      else if (name) this.#addValue({ kind: "variable", value: name, place: context.place });
      else if (digits) this.#readNumber(digits);
      else this.#readBeforeValue(symbol);
    }
    this.#end();
    return this.#output;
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
    if (operator?.infix.form === "prefix") {
      this.#pending.push({ kind: "operator", place, operator, precedence: operator.infix.precedence });
    } else if (symbol === "(") {
      this.#pending.push({ kind: "group", place });
    } else if (symbol !== "+") {
      throw this.#refuse('Expected a value here: a number, a variable, a function or "(".');
    }
  }

  #readAfterValue(symbol: string): void {
    if (symbol === ")") this.#close();
    else if (symbol === "," || symbol === ";") this.#separate(symbol);
    else this.#readBinary(symbol);
  }

  #readBinary(symbol: string): void {
    const operator = operatorNamed(symbol);
    if (operator?.infix.form !== "binary") {
      throw this.#refuse("Expected an operator here, such as + or *.", this.#adviseOnOperator(operator));
    }
    const { precedence, associativity } = operator.infix;
    const top = this.#release(associativity === "left" ? precedence : precedence + 1);
    if (associativity === "none" && top?.kind === "operator" && top.precedence === precedence) {
      throw this.#refuse("One comparison cannot follow another.", {
        hint: "For a < b < c, write (a < b) * (b < c).",
      });
    }
    this.#pending.push({ kind: "operator", place: this.#context.place, operator, precedence });
    this.#wantsValue = true;
  }

  /** For a token that stands where a binary operator should. `found` is what it names, if anything. */
  #adviseOnOperator(found: Operator | undefined): Advice | undefined {
    const last = this.#context.text.trimEnd().slice(-1);
    if (operatorNamed(last)?.infix.form === "binary") {
      return { hint: 'This looks like postfix: set the notation option to "postfix".', option: "notation" };
    }
    return found && { hint: `${found.name} is a function: write ${found.name}(...) around its arguments.` };
  }

  #openCall(name: string): void {
    const operator = operatorNamed(name);
    if (!operator) throw this.#context.error("unknown-word", "There is no function of this name.");
    const { place } = this.#context;
    this.#pending.push({
      kind: "call",
      place,
      operator,
      count: 0,
      hasTightComma: false,
      hasClearSeparator: false,
    });
  }

  #separate(symbol: string): void {
    const call = this.#release();
    if (call?.kind !== "call") {
      const advice = symbol === "," ? DECIMAL_COMMA_ADVICE : undefined;
      throw this.#refuse("This separator belongs only between the arguments of a function.", advice);
    }
    this.#endArgument(call);
    if (folds(call.operator)) this.#refuseUnclearComma(call);
    else if (call.count >= call.operator.arity) throw this.#refuseCount(call.operator);
    this.#wantsValue = true;
  }

  #close(): void {
    const opening = this.#release();
    if (!opening) throw this.#refuse('There is no "(" for this parenthesis to close.');
    if (opening.kind === "call") {
      this.#endArgument(opening);
      if (opening.count < opening.operator.arity) throw this.#refuseCount(opening.operator);
    }
    this.#pending.pop();
  }

  /** A function runs once it has its operands and, if it folds, again after each further one. */
  #endArgument(call: PendingCall): void {
    call.count++;
    if (call.count >= call.operator.arity) this.#emit(call);
  }

  /** With no count of arguments to go by, `min(fee, 1,000)` and `max(fee, 2,50)` would give wrong values in silence. */
  #refuseUnclearComma(call: PendingCall): void {
    const { text, place } = this.#context;
    const around = text.slice(place.offset - 1, place.offset + 3);
    if (/\d,\d/.test(around)) call.hasTightComma = true;
    else if (/;|,\s/.test(around)) call.hasClearSeparator = true;
    if ((call.hasTightComma && call.hasClearSeparator) || /\d,0\d/.test(around)) {
      throw this.#refuse(
        "This call has a comma with no space between two digits, which could be part of a number or separate two arguments.",
        DECIMAL_COMMA_ADVICE,
      );
    }
  }

  #end(): void {
    const context = this.#context;
    const isBlank = context.place.token === "";
    if (this.#wantsValue && !isBlank)
      throw this.#refuse("The expression ends here, but a value must follow.");
    const unclosed = this.#release();
    if (!unclosed) return;
    context.place = unclosed.place;
    throw this.#refuse('The parenthesis that opens here has no ")" to close it.');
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

  #refuseCount(operator: Operator): RpnError {
    const count = plural(operator.arity, "argument");
    return this.#refuse(`The function ${operator.name} takes ${count}${folds(operator) ? " or more" : ""}.`);
  }

  #refuse(reason: string, advice?: Advice): RpnError {
    return this.#context.error("bad-syntax", reason, advice);
  }
}

const folds = ({ infix }: Operator) => infix.form === "function" && infix.folds;
