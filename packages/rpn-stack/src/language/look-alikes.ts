// Infix that could be read in two ways, of which the grammar's would give a wrong value in silence.

import type { Context } from "../context.js";
import { onFirstUse } from "./names.js";
import type { Place } from "./token.js";

/** Whether `pattern`, which must be sticky, matches at `offset`. */
export function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/** One to three digits that begin a number, the comma, and three digits more. */
const THOUSANDS = /* @__PURE__ */ onFirstUse("(?<=(?<![\\p{IDC}.])[1-9]\\d{0,2}),\\d{3}(?!\\d)", "uy");

export const looksLikeThousands = (text: string, { offset }: Place): boolean =>
  matchesAt(THOUSANDS(), text, offset);

export const THOUSANDS_HINT =
  "Write a number without commas, or put a space after a comma between arguments.";

/**
 * For a call with no fixed count of arguments to show the mistake in `min(fee, 1,500)`. Such a comma passes where it is
 * the call's style, as in `min(250,100)`, unless it leaves an argument such as `000`.
 */
export function refuseThousands(separators: readonly Place[], context: Context): void {
  const { text } = context;
  const isSpaced = separators.some(({ offset }) => matchesAt(/;|,\s/y, text, offset));
  const comma = separators.find(
    (place) => looksLikeThousands(text, place) && (isSpaced || text[place.offset + 1] === "0"),
  );
  if (!comma) return;
  context.place = comma;
  throw context.error("bad-syntax", "This comma could separate thousands, or two arguments.", {
    hint: THOUSANDS_HINT,
  });
}

/** No divisor follows, or the sign clings to a number and not to what comes next, as in `15% - 3`. */
const PERCENT = /* @__PURE__ */ onFirstUse(
  "%\\s*(?:$|[-+−]\\s|[^-+−\\s\\p{IDC}.$(!])|(?<=(?<![\\p{IDC}.])[\\d.]+)%[-+−\\s]",
  "uy",
);

const OPERAND = /* @__PURE__ */ onFirstUse("^[\\p{IDC}.$]", "u");

/** For the current token, a `%` after the value written at `before`. */
export function refusePercent(before: Place, context: Context): void {
  if (!matchesAt(PERCENT(), context.text, context.place.offset)) return;
  const amount = OPERAND().test(before.token) ? before.token : "x";
  throw context.error("bad-syntax", "% is the remainder of a division, not a percentage.", {
    hint: `For ${amount}%, write (${amount} / 100). For a remainder, write ${amount} % n.`,
  });
}
