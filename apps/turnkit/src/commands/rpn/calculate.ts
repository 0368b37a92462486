import { readdirSync } from "node:fs";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { tell } from "../../io/output.js";
import { answer, answerLines } from "./answer.js";
import { FLAGS, toRequest } from "./request.js";
import { WORDS } from "./words.js";

export default defineCommand({
  description: `Computes exactly, in reverse Polish notation or in infix. With no expression, reads one a line from
a pipe or a file; on a terminal, opens a calculator.

${WORDS}`,
  args: ["[EXPRESSION...]"],
  dashedArgs: true,
  options: FLAGS,
  examples: [
    "turnkit rpn '1 2 3 * + 4 *'",
    "turnkit rpn --trace '1 2 3 * + 4 *'",
    "turnkit rpn --infix 'price * 1.2 / 7' --var price=19.99 --places 2",
    "turnkit rpn --to postfix '(1 + 2 * 3) * 4'",
    "turnkit rpn --float '2 sqrt'",
    "turnkit rpn < expressions.txt",
  ],
  async run(flags, words) {
    const request = toRequest(flags);
    if (words.length > 1 || (words.length === 1 && words[0] !== "-")) {
      if (await answer(words.join(" "), request)) return;
      process.exitCode = 1;
      if (words.length > 1) warnOfExpandedStar(words);
    } else if (words.length === 1 || !process.stdin.isTTY) {
      await answerLines(request);
    } else {
      const flag = (["to", "trace", "json"] as const).find((name) => flags[name]);
      if (flag) throw new UsageError(`--${flag} needs an expression.`);
      // Imported late, so that one expression starts fast.
      await (await import("./interactive.js")).openCalculator(request);
    }
  },
});

/** Explains a failure, if this is its likely cause: a shell turns a bare `*` into the folder's file names, before the program sees it. */
function warnOfExpandedStar(words: readonly string[]): void {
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
