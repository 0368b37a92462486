import { Context } from "../context.js";
import { type Advice, isFault } from "../rpn-error.js";
import { DECIMAL_COMMA_ADVICE, readInfix } from "./read-infix.js";

/** A longer text was not typed by hand, and is not worth a second reading. */
const LONGEST_TYPED = 1000;

/** The likely cause of an unknown word or a missing operand at the current token, if one shows. */
export function adviceFor(context: Context): Advice | undefined {
  const { token } = context.place;
  if (/^[-+−]?\d*,\d/.test(token) && !context.settings.decimalComma) return DECIMAL_COMMA_ADVICE;
  if (looksLikeInfix(context)) {
    return { hint: 'This looks like infix: set the notation option to "infix".', option: "notation" };
  }
  if (token.length > 1 && /[-+*/^×÷−:;]/.test(token)) return { hint: "Is a space missing?" };
  return undefined;
}

/** Whether a text given as postfix reads as infix, and as more than a lone value. */
function looksLikeInfix({ text, settings }: Context): boolean {
  if (settings.notation === "infix" || text.length >= LONGEST_TYPED) return false;
  try {
    return readInfix(new Context(text, settings)).length > 1 || text.includes("(");
  } catch (error) {
    if (isFault(error)) return false;
    throw error;
  }
}
