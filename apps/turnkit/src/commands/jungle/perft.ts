import { perft, perftByMove } from "@jungle/rules";
import { defineCommand } from "../../command.js";
import { print, printJson } from "../../io/output.js";
import { showStatus } from "../../io/progress.js";
import { wholeNumber } from "../../options.js";
import { GAME_OPTIONS, newGame } from "./options.js";

export default defineCommand({
  description: `Counts the lines of exactly DEPTH plies (0 to 20), to check a move generator. From the start, each
ply multiplies the time by about 20.`,
  args: ["DEPTH"],
  options: {
    ...GAME_OPTIONS,
    divide: { help: "Also give the count for each first move" },
    json: { help: "Print the counts as JSON" },
  },
  examples: ["turnkit jungle perft 5", "turnkit jungle perft 3 --divide --rules leiden"],
  run(options, [depthText]) {
    const depth = wholeNumber(depthText, "DEPTH", 0, 20);
    const game = newGame(options);
    const moves: Record<string, number> = {};
    let total = depth === 0 ? perft(game, 0) : 0;
    for (const [move, count] of depth === 0 ? [] : perftByMove(game, depth)) {
      moves[move] = count;
      total += count;
      if (options.divide && !options.json) print(`${move} ${count}`);
      showStatus(`${total} lines up to ${move}`);
    }
    if (options.json) printJson({ depth, total, ...(options.divide && { moves }) });
    else print(options.divide ? `total ${total}` : `${total}`);
  },
});
