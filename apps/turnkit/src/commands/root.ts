import { defineCommand } from "../command.js";
import { print } from "../io/output.js";

export default defineCommand({
  description: "Small, exact libraries for turn-based games. With no command, gives a short tour of them.",
  subcommands: {
    jungle: { summary: "The board game Jungle (Dou Shou Qi)", load: () => import("./jungle/board.js") },
    duel: { summary: "Duels between armed fighters", load: () => import("./duel/fight.js") },
    rpn: { summary: "An exact reverse Polish calculator", load: () => import("./rpn/calculate.js") },
    rpg: { summary: "Role-playing characters, driven by a script", load: () => import("./rpg/run.js") },
    dice: { summary: "Dice: rolls and their exact chances", load: () => import("./dice/roll.js") },
    battle: {
      summary: "Battles from a content file: play, odds, checks and balance",
      load: () => import("./battle/play.js"),
    },
  },
  options: { ascii: { help: "Draw the tour's board without emoji" } },
  examples: [
    "turnkit jungle play --vs engine",
    "turnkit duel odds",
    'turnkit rpn "1 2 +"',
    "turnkit rpg script.txt",
    "turnkit dice 4d6kh3 --chances",
  ],
  async run({ ascii }) {
    const { demo } = await import("@turnkit/demo");
    demo(print, "turnkit", ascii ? "ascii" : "emoji");
  },
});
