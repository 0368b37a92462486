import { formatChance, type Side, simulate } from "@arena/core";
import { defineCommand } from "../../command.js";
import { aligned } from "../../io/layout.js";
import { print, printJson } from "../../io/output.js";
import { showShare } from "../../io/progress.js";
import { newSeed, refuseBoth, SEED_OPTION, tellSeed, wholeNumberIn } from "../../options.js";
import { chanceOption } from "../chance-option.js";
import { chooseFighters, FIGHTER_ARGS, FIGHTER_HELP, FIGHTER_OPTIONS } from "./choose-fighters.js";

export default defineCommand({
  description: `Estimates the odds of a duel by playing it many times: for duels too large for "turnkit duel odds".

${FIGHTER_HELP}`,
  args: FIGHTER_ARGS,
  options: {
    ...FIGHTER_OPTIONS,
    duels: { value: "N", read: wholeNumberIn(1), help: "How many duels to play (default: 10000)" },
    precision: chanceOption("In place of --duels: play until the chances are known this closely"),
    ...SEED_OPTION,
    json: { help: "Print the unrounded result as JSON" },
  },
  examples: [
    "turnkit duel simulate --precision 0.1%",
    "turnkit duel simulate 'Titan,5000000,0..90000' 'Hydra,4000000,0..110000'",
  ],
  async run(given, args) {
    refuseBoth(given, "duels", "precision");
    const { duels, precision, seed = newSeed(), starter, json } = given;
    const [fighter1, fighter2] = await chooseFighters(args, given);
    const result = simulate(fighter1, fighter2, {
      duels,
      precision,
      seed,
      starter,
      onProgress: showShare("Simulating"),
    });

    tellSeed(seed);
    if (json) return printJson({ fighter1, fighter2, seed, ...result });
    // Counts and intervals only: winning every duel that was played does not make a win certain.
    const row = (name: string, side: Side) => {
      const { low, high } = result.interval[side];
      const range = [
        low === 0 ? "up" : formatChance(low),
        high === 1 ? "or more" : `to ${formatChance(high)}`,
      ];
      return [name, String(Math.round(result[`${side}Wins`] * result.duels)), range.join(" ")];
    };
    const header = ["Fighter", "Duels won", "Chance, with 95% confidence"];
    print(aligned([header, row(fighter1.name, "fighter1"), row(fighter2.name, "fighter2")], [0, 2]));
    print(`Mean: ${result.expectedRounds.toFixed(1)} rounds`);
  },
});
