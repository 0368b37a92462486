import type { RpnError } from "@rpn/stack";
import stringWidth from "string-width";
import { print, printable } from "../../io/output.js";

/** How many characters of a long expression are shown on each side of the token at fault. */
const MARGIN = 30;
const WIDEST_TOKEN = 24;

/** The library's message, with its options put as flags. */
export function explain({ message }: RpnError): string {
  return message
    .replace("see the notation option", "add --infix")
    .replace(/(?:\.float or )?the (\w+) option\.$/, (_, name: string) => {
      return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}.`;
    });
}

/** Two more lines for a message: the expression, and carets under the token at fault. */
export function pointAt(text: string, { offset, token }: RpnError): string {
  if (token === "") return "";
  const start = Math.max(0, offset - MARGIN);
  const marked = token.slice(0, MARGIN);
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
