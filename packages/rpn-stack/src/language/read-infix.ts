import type { Context } from "../context.js";
import { parseNumber } from "../numbers/parse-number.js";
import { CALL, COMPARISON, type Operator, POWER } from "./operators.js";
import { type Meaning, NAME, type Token, toToken } from "./token.js";
import { WORDS } from "./words.js";

export const COMMA_HINT = " For a decimal comma, use the decimalComma option.";

/** An operator that waits for its right operand, or a parenthesis that waits to be closed. */
interface Pending {
  /** Absent for a parenthesis that follows no function. */
  readonly operator: Operator | undefined;
  readonly offset: number;
  readonly end: number;
  /** How many arguments have begun within a parenthesis; 0 for an operator. */
  count: number;
}

/** A number, a name and perhaps its parenthesis, or a symbol. */
const lexer = (point: string) =>
  new RegExp(
    `((?:\\d+(?:${point}\\d*)?|${point}\\d+)(?:[eE][-+−]?\\d+)?)|\\$?(${NAME})(\\s*\\()?|[<>=!]=|<>|\\S`,
    "gu",
  );
const POINT_LEXER = /* @__PURE__ */ lexer("\\.");
const COMMA_LEXER = /* @__PURE__ */ lexer("(?:\\.|,(?=\\d))");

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

  const refuse = (reason: string) => context.error("bad-syntax", reason);
  const emit = (meaning: Meaning, { offset, end }: Pending | Context) =>
    output.push(toToken(meaning, offset, end));
  const wait = (operator: Operator | undefined, count: number) =>
    pending.push({ operator, offset: context.offset, end: context.end, count });

  /** Emits the waiting operators that bind at least so tightly, and gives what is then on top. */
  function release(precedence: number): Pending | undefined {
    let top = pending.at(-1);
    for (; top?.count === 0 && top.operator && top.operator.precedence >= precedence; top = pending.at(-1)) {
      emit({ kind: "operator", value: top.operator }, top);
      pending.pop();
    }
    return top;
  }

  function readValue([symbol, digits, name, parenthesis]: RegExpMatchArray): void {
    if (parenthesis) {
      const operator = operatorNamed(name);
      if (!operator) throw context.error("unknown-word", "Unknown function.");
      wait(operator, 1);
    } else if (digits || name) {
      const value = digits ? parseNumber(digits, context) : undefined;
      emit(value === undefined ? { kind: "variable", value: name } : { kind: "number", value }, context);
      wantsValue = false;
    } else if (symbol === "(") wait(undefined, 1);
    else if (symbol === "-" || symbol === "−") wait(operatorNamed("neg"), 0);
    else if (symbol !== "+") throw refuse("Expected a value.");
  }

  function readOperator(symbol: string): void {
    const operator = operatorNamed(symbol);
    if (operator?.arity !== 2 || operator.precedence === CALL) {
      throw refuse(
        `Expected an operator.${/[-+*/^×÷−]$/.test(text.trimEnd()) ? " This looks like postfix." : ""}`,
      );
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
      throw refuse(`Unexpected here.${symbol === "," ? COMMA_HINT : ""}`);
    if (symbol === "," && settings.decimalComma) throw refuse('Separate arguments with ";".');
    if (operator) {
      const { name, arity } = operator;
      const takesMore = name === "min" || name === "max";
      if (group.count >= arity) emit({ kind: "operator", value: operator }, group);
      if (wantsValue ? group.count >= arity && !takesMore : group.count < arity) {
        throw refuse(`${name} takes ${arity} argument${arity > 1 ? "s" : ""}.`);
      }
    }
    if (wantsValue) group.count++;
    else pending.pop();
  }

  for (const match of text.matchAll(settings.decimalComma ? COMMA_LEXER : POINT_LEXER)) {
    const [symbol, , , parenthesis = ""] = match;
    context.moveTo(match.index, match.index + symbol.length - parenthesis.length);
    context.spend(2);
    if (wantsValue) readValue(match);
    else if ("),;".includes(symbol)) endArgument(symbol);
    else readOperator(symbol);
  }
  if (wantsValue && context.end > 0) throw refuse("Expected a value after it.");
  const unclosed = release(0);
  if (unclosed) {
    context.moveTo(unclosed.offset, unclosed.end);
    throw refuse('The ")" is missing.');
  }
  return output;
}
