import type { RpnError } from "@rpn/stack";

/** The page marks the token, so its message need not say where that is. */
const PLACE = /^"(?:[^"\\]|\\.)*" at offset \d+: /;

/** The library's advice to programmers, and what to tell someone who has only the page's controls. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/The result is no fraction\..*/, "The result is no fraction, so it has no exact value."],
  [/For a decimal comma, .*/, "Write decimals with a point, as in 1.5, and thousands without a comma."],
  [/: see the notation option/, ""],
  [/\bpostfix\b/, "RPN"],
  [/This goes past (\d+).*maxLength.*/, "The playground takes formulas of up to $1 characters."],
  [/This goes past (\d+).*maxDigits.*/, "The playground takes numbers of up to $1 digits."],
  [/This goes past (\d+).*maxSteps.*/, "The playground stops after $1 steps of work."],
];

/** An error's reason, in the page's terms. */
export function describeFault({ message, code }: RpnError): string {
  const reason = REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), message.replace(PLACE, ""));
  if (code !== "limit-exceeded") return reason;
  return reason.replace(/\d+/, (limit) => Number(limit).toLocaleString("en"));
}
