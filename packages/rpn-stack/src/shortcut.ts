import { LINE_FEED, MINUS, PLUS, SPACE, TIMES, ZERO } from "./character-codes.js";
import { Stack } from "./stack.js";

/**
 * Computes the plainest postfix straight from its character codes: integers and `+ - *`, while every value is a
 * safe integer. Anything else, errors included, gives `undefined` and is left to the full evaluator.
 */
export function shortcut(text: string): number | undefined {
  const stack = new Stack<number>();
  for (let index = 0; index < text.length; index++) {
    const first = text.charCodeAt(index);
    if (isSpace(first)) continue;

    const start = index;
    let value = isDigit(first) ? first - ZERO : 0;
    while (++index < text.length) {
      const code = text.charCodeAt(index);
      if (isSpace(code)) break;
      if (!isDigit(code)) return undefined;
      value = value * 10 + (code - ZERO);
    }

    if (!isDigit(first)) {
      if (index > start + 1) value = first === MINUS ? -value : Number.NaN;
      else value = stack.size < 2 ? Number.NaN : operate(first, stack.pop(), stack.pop());
    }
    if (!Number.isSafeInteger(value)) return undefined;
    stack.push(value);
  }
  return stack.size === 1 ? stack.pop() : undefined;
}

function operate(symbol: number, right: number, left: number): number {
  if (symbol === PLUS) return left + right;
  if (symbol === MINUS) return left - right;
  return symbol === TIMES ? left * right : Number.NaN;
}

const isSpace = (code: number) => code === SPACE || code === LINE_FEED;
const isDigit = (code: number) => code >= ZERO && code <= ZERO + 9;
