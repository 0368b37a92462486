import { RpnError, type RpnOptions } from "@rpn/stack";
import stringWidth from "string-width";
import { print, printable } from "../../io/output.js";
import type { Request } from "./request.js";

/** How many characters of a long expression are shown on each side of the token at fault. */
const MARGIN = 30;
const WIDEST_TOKEN = 24;

/** The library's message, with a hint about a flag in place of one about an option. */
export function explain(error: RpnError, request: Request): string {
  return error.option ? withHint(error, flagHint(error.option, request)) : error.message;
}

/** The error's message, with another hint in place of its own. */
export const withHint = ({ code, reason, offset, token }: RpnError, hint: string): string =>
  new RpnError(code, `${reason} ${hint}`, offset, token).message;

function flagHint(option: keyof RpnOptions, { flags, options }: Request): string {
  switch (option) {
    case "notation": {
      const isInfix = options.notation === "infix";
      const seen = `This looks like ${isInfix ? "postfix" : "infix"}`;
      if (flags.to) return `${seen} already.`;
      return `${seen}: ${isInfix ? "leave out" : "add"} --infix.`;
    }
    case "float":
      return "To compute in floating point, use --float.";
    case "decimalComma":
      return "For a decimal comma, use --decimal-comma.";
    case "maxLength":
      return "To allow more, raise --max-length.";
    case "maxDigits":
      return "To allow more, raise --max-digits.";
    case "maxSteps":
      return "To allow more, raise --max-steps.";
  }
}

/** Two more lines for a message: the expression, and carets under the token at fault. */
export function pointAt(text: string, { offset, token }: RpnError): string {
  if (token === "") return "";
  const start = Math.max(0, offset - MARGIN);
  const marked = text.slice(offset, offset + Math.min(token.length, MARGIN));
  const end = offset + marked.length + MARGIN;
  const before = (start > 0 ? "..." : "") + onOneLine(text.slice(start, offset));
  const after = onOneLine(text.slice(offset + marked.length, end)) + (end < text.length ? "..." : "");
  const carets = "^".repeat(stringWidth(onOneLine(marked)) || 1);
  return `\n  ${before}${onOneLine(marked)}${after}\n  ${" ".repeat(stringWidth(before))}${carets}`;
}

const onOneLine = (text: string) => printable(text.replace(/\s/g, " "));

/** A token a line, and the stack after it. */
export function printTrace(rows: readonly { token: string; stack: readonly (string | null)[] }[]): void {
  const widths = rows.map(({ token }) => stringWidth(token));
  const column = widths.reduce((widest, width) => Math.min(Math.max(widest, width), WIDEST_TOKEN), 0);
  rows.forEach(({ token, stack }, index) => {
    const padding = " ".repeat(Math.max(0, column - widths[index]));
    print(`${token}${padding} | ${stack.map((value) => value ?? "?").join(" ")}`.trimEnd());
  });
}
