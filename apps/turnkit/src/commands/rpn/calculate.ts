import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { answer } from "./answer.js";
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
    // Each way of working is imported when it is needed, so that one expression starts fast.
    if (words.length > 1 || (words.length === 1 && words[0] !== "-")) {
      if (await answer(words.join(" "), request)) return;
      process.exitCode = 1;
      if (words.length > 1) (await import("./glob.js")).warnOfExpandedStar(words);
    } else if (words.length === 1 || !process.stdin.isTTY) {
      await (await import("./batch.js")).answerLines(request);
    } else {
      const flag = (["to", "trace", "json"] as const).find((name) => flags[name]);
      if (flag) throw new UsageError(`--${flag} needs an expression.`);
      await (await import("./interactive.js")).openCalculator(request);
    }
  },
});
