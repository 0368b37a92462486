import { Cell } from "./cell.js";

const LINE_FEED = 10;
const SPACE = 32;
const TIMES = 42;
const PLUS = 43;
const MINUS = 45;
const ZERO = 48;
const NINE = 57;

/**
 * Computes the plainest postfix straight from its character codes: integers and `+ - *`, while every value is a
 * safe integer. Anything else, errors included, gives `undefined` and is left to the full evaluator.
 */
export function shortcut(text: string): number | undefined {
  // The stack is `top` and the bare cells under it, since making a `Stack` takes as long as a short expression does.
  let top = 0;
  let under: Cell<number> | undefined;
  let size = 0;
  for (let index = 0; index < text.length; index++) {
    const first = text.charCodeAt(index);
    if (isSpace(first)) continue;

    let next = codeAt(text, ++index);
    if (isDigit(first) || (isDigit(next) && first === MINUS)) {
      if (size++ > 0) under = new Cell(top, under);
      top = first === MINUS ? 0 : first - ZERO;
      for (; isDigit(next); next = codeAt(text, ++index)) top = top * 10 + (next - ZERO);
      if (first === MINUS) top = -top;
    } else {
      if (!under) return undefined;
      top = operate(first, under.value, top);
      under = under.next;
      size--;
    }
    if (!isSpace(next) || !Number.isSafeInteger(top)) return undefined;
  }
  return size === 1 ? top : undefined;
}

/** `NaN` for any other symbol. */
function operate(symbol: number, left: number, right: number): number {
  if (symbol === PLUS) return left + right;
  if (symbol === MINUS) return left - right;
  return symbol === TIMES ? left * right : Number.NaN;
}

/** A space ends the text. Reading past its end would slow V8's code down. */
const codeAt = (text: string, index: number) => (index < text.length ? text.charCodeAt(index) : SPACE);
const isSpace = (code: number) => code === SPACE || code === LINE_FEED;
const isDigit = (code: number) => code >= ZERO && code <= NINE;
