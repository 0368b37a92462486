import { Context } from "../context.js";
import { LONGEST_TYPED } from "../limits.js";
import { COMMA_HINT, readInfix } from "./read-infix.js";

/** A sentence on the likely cause of a fault in postfix, with a space before it; or nothing. */
export function hintFor({ text, place: { token }, settings }: Context): string {
  if (/^[-+−]?\d*,\d/.test(token) && !settings.decimalComma) return COMMA_HINT;
  if (text.length < LONGEST_TYPED && settings.notation === "postfix") {
    try {
      const tokens = readInfix(new Context(text, settings));
      if (tokens.length > 1 || text.includes("(")) return " This looks like infix: see the notation option.";
    } catch {
      // It is not infix either.
    }
  }
  return /[-+*/^×÷−:;]/.test(token) && token.length > 1 ? " Is a space missing?" : "";
}
