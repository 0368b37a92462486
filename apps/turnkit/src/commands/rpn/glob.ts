import { readdirSync } from "node:fs";
import { tell } from "../../io/output.js";

/** Explains a failure, if this is its likely cause: a shell turns a bare `*` into the folder's file names, before the program sees it. */
export function warnOfExpandedStar(words: readonly string[]): void {
  const names = visibleNames();
  const given = new Set(words);
  if (names.length === 0 || !names.every((name) => given.has(name))) return;
  tell("The shell seems to have turned * into file names. Put the expression in quotes: turnkit rpn '2 3 *'");
}

function visibleNames(): string[] {
  try {
    return readdirSync(".").filter((name) => !name.startsWith("."));
  } catch {
    // The shell could not list the folder either, and left the star alone.
    return [];
  }
}
