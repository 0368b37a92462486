import { defineCommand } from "../command.js";
import { print } from "../io/output.js";

export default defineCommand({
  description: "Small, exact libraries for turn-based games. With no command, gives a short tour of them.",
  subcommands: {
    jungle: { summary: "The board game Jungle (Dou Shou Qi)", load: () => import("./jungle/board.js") },
    duel: { summary: "Duels between armed fighters", load: () => import("./duel/fight.js") },
    rpn: { summary: "An exact reverse Polish calculator", load: () => import("./rpn/calculate.js") },
    rpg: { summary: "Role-playing characters, driven by a script", load: () => import("./rpg/run.js") },
  },
  examples: ["turnkit jungle --ascii"],
  run() {
    print();
  },
});
