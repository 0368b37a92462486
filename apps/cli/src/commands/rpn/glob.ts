import { readdirSync } from "node:fs";
import { InputError } from "../../errors.js";

/** A shell turns a bare `*` into the folder's file names, before the program sees it. */
export function refuseExpandedStar(words: readonly string[]): void {
  const names = new Set(visibleNames());
  let run = 0;
  for (const word of words) {
    run = names.has(word) ? run + 1 : 0;
    if (run === 0 || run < names.size) continue;
    throw new InputError(
      "The shell seems to have turned * into file names. Put the expression in quotes: turnkit rpn '2 3 *'",
    );
  }
}

function visibleNames(): string[] {
  try {
    return readdirSync(".").filter((name) => !name.startsWith("."));
  } catch {
    // The shell could not list the folder either, and left the star alone.
    return [];
  }
}
