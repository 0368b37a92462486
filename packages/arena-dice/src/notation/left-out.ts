// Notation that other rollers read and this one does not. It is refused by name, with a way round.
import type { Scanner } from "./scanner.js";

const USE_MAP = "In code, map() can compute it from a total";

const LEFT_OUT: readonly (readonly [pattern: RegExp, feature: string])[] = [
  [/\^|\*\*|pow(?=\()/y, "powers"],
  [/%/y, "remainders"],
  [/(?:sqrt|exp|log|sign|sin|cos|tan)(?=\()/y, "this function"],
];

/** Throws if such notation comes next. */
export function refuseLeftOut(scanner: Scanner): void {
  const start = scanner.offset;
  for (const [pattern, feature] of LEFT_OUT) {
    const found = scanner.match(pattern);
    if (found === undefined) continue;
    scanner.offset += found.length;
    scanner.leaveOut(start, feature.replace("this function", `the function ${found.toLowerCase()}`), USE_MAP);
  }
}
