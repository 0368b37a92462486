import { Context } from "../context.js";
import { LONGEST_TYPED } from "../limits.js";
import type { Advice } from "../rpn-error.js";
import { COMMA_HINT, readInfix } from "./read-infix.js";

/** The likely cause of a fault in postfix, if one shows. */
export function hintFor({ text, place: { token }, settings }: Context): Advice | undefined {
  if (/^[-+−]?\d*,\d/.test(token) && !settings.decimalComma) return COMMA_HINT;
  if (text.length < LONGEST_TYPED && settings.notation === "postfix") {
    try {
      const tokens = readInfix(new Context(text, settings));
      if (tokens.length > 1 || text.includes("("))
        return { hint: 'This looks like infix: set the notation option to "infix".', option: "notation" };
    } catch {
      // It is not infix either.
    }
  }
  return /[-+*/^×÷−:;]/.test(token) && token.length > 1 ? { hint: "Is a space missing?" } : undefined;
}
