// Notation that other rollers read and this one does not. It is refused by name, with a way round.
import type { Scanner } from "./scanner.js";

const USE_MAP = "In code, map() can compute it from a total";

/** A modifier's letters are followed by no other letter, unless the next modifier starts there. */
const modifier = (letters: string) =>
  new RegExp(`${letters}(?=[^a-z]|$|[kd][hl\\d]|min|max|c[sf]|ro?\\b)`, "y");

const LEFT_OUT: readonly (readonly [pattern: RegExp, feature: string, advice: string])[] = [
  [modifier("uo?"), "unique dice", "Leave it out, and roll again if two dice match"],
  [modifier("c[sf]"), "critical marks", "They do not change the total, so leave them out"],
  [modifier("s[ad]?"), "sorting", "It does not change the total, so leave it out"],
  [/\[[^\]]*\]?|#|\/[/*]/y, "descriptions", "Keep labels and comments apart from the dice"],
  [/\^|\*\*|pow(?=\()/y, "powers", USE_MAP],
  [/%/y, "remainders", USE_MAP],
  [/(?:sqrt|exp|log|sign|sin|cos|tan)(?=\()/y, "this function", USE_MAP],
];

/** Throws if such notation comes next. */
export function refuseLeftOut(scanner: Scanner): void {
  const start = scanner.offset;
  for (const [pattern, feature, advice] of LEFT_OUT) {
    const found = scanner.match(pattern);
    if (found === undefined) continue;
    scanner.offset += found.length;
    scanner.leaveOut(start, feature.replace("this function", `the function ${found.toLowerCase()}`), advice);
  }
}
