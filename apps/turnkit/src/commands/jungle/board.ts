import { renderBoard } from "@jungle/cli-symbols";
import { classicBoard } from "@jungle/model";
import { defineCommand } from "../../command.js";
import { print, printJson } from "../../io/output.js";
import { THEME_OPTIONS, themeOf } from "./display.js";

export default defineCommand({
  description: `Shows the starting board of Jungle (Dou Shou Qi). A cell is its terrain, its animal, then that
animal's player. In ASCII, . is jungle, ~ water, # a trap and @ a den; the animals, from the
weakest, are Rat, Cat, Dog, Wolf, leoPard, Tiger, Lion and Elephant.`,
  options: {
    ...THEME_OPTIONS,
    json: { help: "Print the cells as JSON" },
  },
  subcommands: {
    play: { summary: "Play a person or the engine", load: () => import("./play.js") },
    analyse: {
      alias: "analyze",
      summary: "Find the best moves of a position",
      load: () => import("./analyse.js"),
    },
    review: { summary: "Mark the mistakes of a saved game", load: () => import("./review.js") },
    perft: { summary: "Count the lines of a given length", load: () => import("./perft.js") },
    uci: { summary: "Run the engine for another program", load: () => import("./uci.js") },
  },
  examples: [
    "turnkit jungle",
    "turnkit jungle --ascii",
    "turnkit jungle --theme chinese",
    "turnkit jungle play --vs engine",
  ],
  run(options) {
    const theme = themeOf(options);
    if (options.json) printJson(classicBoard());
    else print(renderBoard(classicBoard(), { theme }));
  },
});
