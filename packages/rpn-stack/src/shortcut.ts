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
  // Bare cells, since making a `Stack` takes as long as a short expression does.
  let top: Cell<number> | undefined;
  for (let index = 0; index < text.length; index++) {
    const first = text.charCodeAt(index);
    if (isSpace(first)) continue;

    let next = codeAt(text, ++index);
    if (isDigit(first) || (first === MINUS && isDigit(next))) {
      let magnitude = first === MINUS ? 0 : first - ZERO;
      for (; isDigit(next); next = codeAt(text, ++index)) magnitude = magnitude * 10 + (next - ZERO);
      top = new Cell(first === MINUS ? -magnitude : magnitude, top);
    } else {
      const below = top?.next;
      if (!top || !below) return undefined;
      if (first === PLUS) below.value += top.value;
      else if (first === MINUS) below.value -= top.value;
      else if (first === TIMES) below.value *= top.value;
      else return undefined;
      top = below;
    }
    if (!isSpace(next) || !Number.isSafeInteger(top.value)) return undefined;
  }
  return top?.next ? undefined : top?.value;
}

/** A space ends the text. Reading past its end would slow V8's code down. */
const codeAt = (text: string, index: number) => (index < text.length ? text.charCodeAt(index) : SPACE);
const isSpace = (code: number) => code === SPACE || code === LINE_FEED;
const isDigit = (code: number) => code >= ZERO && code <= NINE;
