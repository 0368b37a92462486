import { RpnError, type RpnOptions } from "@rpn/stack";
import { pointAt, widthOf } from "../../io/layout.js";
import { print } from "../../io/output.js";
import type { Request } from "./request.js";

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
export function markToken(text: string, { offset, token }: RpnError): string {
  return token === "" ? "" : `\n${pointAt(text, offset, token)}`;
}

/** A token a line, and the stack after it. */
export function printTrace(rows: readonly { token: string; stack: readonly (string | null)[] }[]): void {
  const widths = rows.map(({ token }) => widthOf(token));
  const column = widths.reduce((widest, width) => Math.min(Math.max(widest, width), WIDEST_TOKEN), 0);
  rows.forEach(({ token, stack }, index) => {
    const padding = " ".repeat(Math.max(0, column - widths[index]));
    print(`${token}${padding} | ${stack.map((value) => value ?? "?").join(" ")}`.trimEnd());
  });
}
