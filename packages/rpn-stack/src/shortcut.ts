import { COMMA, LINE_FEED, MINUS, SPACE, TIMES, ZERO } from "./character-codes.js";
import { Stack } from "./stack.js";

/**
 * Computes the plainest postfix straight from its character codes: integers and `+ - *`, while every value is a
 * safe integer. Anything else, errors included, gives `undefined` and is left to the full evaluator.
 */
export function shortcut(text: string): number | undefined {
  // The top value stays out of the stack, so that an operator makes no cell. The first 0 is only a filler.
  const stack = new Stack<number>();
  let top = 0;
  for (let index = 0; index < text.length; index++) {
    const first = text.charCodeAt(index);
    if (isSpace(first)) continue;

    let next = codeAt(text, ++index);
    if (isDigit(first) || (isDigit(next) && first === MINUS)) {
      stack.push(top);
      top = first === MINUS ? 0 : first - ZERO;
      for (; isDigit(next); next = codeAt(text, ++index)) top = top * 10 + (next - ZERO);
      if (first === MINUS) top = -top;
    } else top = stack.size < 2 ? Number.NaN : operate(first, stack.pop(), top);
    if (!isSpace(next) || !Number.isSafeInteger(top)) return undefined;
  }
  return stack.size === 1 ? top : undefined;
}

function operate(symbol: number, left: number, right: number): number {
  if (symbol === TIMES) return left * right;
  // The comma lies between the two signs, so this is 1 or -1 without a branch that would often be mispredicted.
  const sign = COMMA - symbol;
  return sign * sign === 1 ? left + sign * right : Number.NaN;
}

/** A space ends the text. Reading past its end would slow V8's code down. */
const codeAt = (text: string, index: number) => (index < text.length ? text.charCodeAt(index) : SPACE);
const isSpace = (code: number) => code === SPACE || code === LINE_FEED;
const isDigit = (code: number) => code >= ZERO && code <= ZERO + 9;
