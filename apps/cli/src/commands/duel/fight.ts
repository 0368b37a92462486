import { randomInt } from "node:crypto";
import { describeEvent, Referee } from "@arena/core";
import { defineCommand } from "../../command.js";
import { print, tell } from "../../io/output.js";
import { defaultFighters } from "./default-fighters.js";

export default defineCommand({
  description: "Plays a duel between Aragorn and Ograukh.",
  options: {
    seed: { value: "SEED", help: "A number or a text; the same seed gives the same fight" },
    lang: { choices: ["fr", "en"], help: "The language of the story (default: fr)" },
  },
  examples: ["turnkit duel --seed 7 --lang en"],
  run({ seed = String(randomInt(1e9)), lang: language }) {
    const events = new Referee(...defaultFighters(language), { seed }).fight();
    tell(`Seed: ${seed}`);
    for (const event of events) print(describeEvent(event, { language }));
  },
});
