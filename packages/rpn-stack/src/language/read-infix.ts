import type { Context } from "../context.js";
import { KEEPING_STEPS } from "../limits.js";
import type { Exact } from "../numbers/exact.js";
import { parseNumber } from "../numbers/parse-number.js";
import { type Advice, plural } from "../rpn-error.js";
import type { Operator } from "./operators.js";
import { CALL, COMPARISON, POWER } from "./precedence.js";
import { type Place, type Token, withName } from "./token.js";
import { WORDS } from "./words.js";

export const COMMA_HINT: Advice = {
  hint: "For a decimal comma, set the decimalComma option.",
  option: "decimalComma",
};
const POSTFIX_HINT: Advice = {
  hint: 'This looks like postfix: set the notation option to "postfix".',
  option: "notation",
};

/** An operator that waits for its right operand, or a parenthesis that waits to be closed. */
interface Pending {
  readonly place: Place;
  /** Absent for a parenthesis that follows no function. */
  readonly operator: Operator | undefined;
  /** How many arguments have begun within a parenthesis; 0 for an operator. */
  count: number;
  /** The kinds of separator that its arguments have had, as the bits below. */
  seen: number;
}

const BETWEEN_DIGITS = 1;
const SET_APART = 2;

/** A number, a name and perhaps its parenthesis, or a symbol. */
const LEXER = /* @__PURE__ */ withName(
  /((?:\d+\.?\d*|\.\d+)(?:[eE][-+−]?\d+)?)|\$?(NAME)(\s*\()?|[<>=!]=|<>|\S/gu,
);

function operatorNamed(name: string): Operator | undefined {
  const word = WORDS.get(name.toLowerCase());
  return word?.kind === "operator" ? word.value : undefined;
}

/** Puts the tokens of an infix text in postfix order, by Dijkstra's shunting yard, which needs no recursion. */
export function readInfix(context: Context): Token[] {
  const { text, settings } = context;
  const output: Token[] = [];
  const pending: Pending[] = [];
  let wantsValue = true;

  const refuse = (reason: string, advice?: Advice) => context.error("bad-syntax", reason, advice);
  const wait = (operator: Operator | undefined, count: number) =>
    pending.push({ operator, place: context.place, count, seen: 0 });

  /** Emits the waiting operators that bind at least so tightly, and gives what is then on top. */
  function release(precedence: number): Pending | undefined {
    for (;;) {
      const top = pending.at(-1);
      if (!top?.operator || top.count > 0 || top.operator.precedence < precedence) return top;
      output.push({ kind: "operator", value: top.operator, place: top.place });
      pending.pop();
    }
  }

  function readValue([symbol, digits, name, parenthesis]: RegExpMatchArray): void {
    if (parenthesis) {
      const operator = operatorNamed(name);
      if (!operator) throw context.error("unknown-word", "Unknown function.");
      wait(operator, 1);
    } else if (digits || name) {
      const { place } = context;
      // What the lexer takes for digits is always a number.
      output.push(
        name
          ? { kind: "variable", value: name, place }
          : { kind: "number", value: parseNumber(digits, context) as Exact, place },
      );
      wantsValue = false;
    } else if (symbol === "(") wait(undefined, 1);
    else if (symbol === "-" || symbol === "−") wait(operatorNamed("neg"), 0);
    else if (symbol !== "+") throw refuse("Expected a value.");
  }

  function readOperator(symbol: string): void {
    const operator = operatorNamed(symbol);
    if (operator?.arity !== 2 || operator.precedence === CALL) {
      throw refuse("Expected an operator.", /[-+*/^×÷−]$/.test(text.trimEnd()) ? POSTFIX_HINT : undefined);
    }
    const { precedence } = operator;
    // `^` groups to the right, and comparisons not at all.
    const top = release(precedence + 1);
    if (precedence === COMPARISON && top?.count === 0) throw refuse("Comparisons do not chain.");
    if (precedence !== POWER) release(precedence);
    wait(operator, 0);
    wantsValue = true;
  }

  function endArgument(symbol: string): void {
    const group = release(0);
    const operator = group?.operator;
    wantsValue = symbol !== ")";
    if (!group || (wantsValue && !operator))
      throw refuse("Unexpected here.", symbol === "," ? COMMA_HINT : undefined);
    if (operator) {
      const { name, arity } = operator;
      const takesMore = name === "min" || name === "max";
      if (wantsValue && takesMore) requireClearCommas(group);
      if (group.count >= arity) output.push({ kind: "operator", value: operator, place: group.place });
      if (wantsValue ? group.count >= arity && !takesMore : group.count < arity) {
        throw refuse(`${name} takes ${plural(arity, "argument")}.`);
      }
    }
    if (wantsValue) group.count++;
    else pending.pop();
  }

  /** With no count of arguments to go by, `min(fee, 1,000)` and `max(fee, 2,50)` would give wrong values in silence. */
  function requireClearCommas(call: Pending): void {
    const { offset } = context.place;
    const around = text.slice(offset - 1, offset + 3);
    call.seen |= /\d,\d/.test(around) ? BETWEEN_DIGITS : /;|,\s/.test(around) ? SET_APART : 0;
    if (call.seen === (BETWEEN_DIGITS | SET_APART) || /\d,0\d/.test(around)) {
      throw refuse("Ambiguous comma.", COMMA_HINT);
    }
  }

  const withPoints = settings.decimalComma ? text.replace(/,(?=\d)/g, ".") : text;
  for (const match of withPoints.matchAll(LEXER)) {
    const [symbol, , , parenthesis = ""] = match;
    const offset = match.index;
    context.place = { token: text.slice(offset, offset + symbol.length - parenthesis.length), offset };
    context.spend(1 + KEEPING_STEPS);
    if (wantsValue) readValue(match);
    else if ("),;".includes(symbol)) endArgument(symbol);
    else readOperator(symbol);
  }
  if (wantsValue && context.place.token) throw refuse("Expected a value after it.");
  const unclosed = release(0);
  if (unclosed) {
    context.place = unclosed.place;
    throw refuse('The ")" is missing.');
  }
  return output;
}
