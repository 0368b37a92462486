import { formatChance } from "@arena/core";
import { type Dice, seededRandom } from "@arena/dice";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { aligned } from "../../io/layout.js";
import { print, printJson } from "../../io/output.js";
import { newSeed, SEED_OPTION, wholeNumberIn } from "../../options.js";
import { chancesAsJson, describeChances } from "./chances.js";
import { decimal, readDice } from "./read-dice.js";

const MAX_TIMES = 1_000_000;

export default defineCommand({
  description: `Rolls dice, or computes their exact chances. Put each roll in single quotes.

  2d6+3  d%  4dF    dice, percentile dice and Fate dice
  4d6kh3  4d6dl1    keep (kh, kl) or drop (dh, dl) the highest or lowest
  3d6!  2d10!>=9    explode; !! compounds, and !p penetrates
  4d6r  2d6ro<3     reroll, or reroll once
  3d6u              reroll until all the dice differ
  8d6min2           raise each die to 2; max lowers it
  6d10>=6f=1        count successes, less failures
  5d10>=8!          count successes, and explode on 10
  {1d8!, 1d6!}kh1   keep, drop or count whole rolls
  floor(8d6/2)      + - * / ( ) floor ceil round abs min max
  1d20cs>18  4d6sd  mark critical successes (cs) or failures (cf); sort

In a roll, a face is marked as dropped (d), rerolled (r), exploded (!), raised (^) or lowered (v), and as a success (*) or a failure (_). A critical one has ** or __.`,
  args: ["DICE", "[DICE...]"],
  dashedArgs: true,
  options: {
    chances: { help: "Show the chances as a histogram, or those of several rolls side by side" },
    "at-least": { value: "TOTAL", read: decimal, help: "Show only the chance of this total or more" },
    var: { value: "NAME=NUMBER", multiple: true, help: "Give a name in the dice its value (repeatable)" },
    times: { value: "N", read: wholeNumberIn(1, MAX_TIMES), help: "Roll this many times" },
    ...SEED_OPTION,
    json: { help: "Print JSON, a line for each roll, with every face or unrounded chance" },
  },
  examples: [
    "turnkit dice 4d6kh3 --times 6",
    "turnkit dice '1d8 + STR' --var STR=3",
    "turnkit dice 4d6kh3 --chances",
    "turnkit dice 2d6 1d12 --chances",
    "turnkit dice '7d10>=8!' --at-least 3",
  ],
  run({ chances, "at-least": atLeast, var: assignments, times, seed, json }, args) {
    const modes = Object.entries({ chances: chances || undefined, "at-least": atLeast, times, seed })
      .filter(([, value]) => value !== undefined)
      .map(([name]) => `--${name}`);
    if (modes.length > 1 && modes[0] !== "--times")
      throw new UsageError(`${modes[0]} and ${modes[1]} do not go together.`);

    const rolls = readDice(args, assignments);
    if (atLeast !== undefined) printAtLeast(rolls, atLeast, json);
    else if (!chances) printRolls(rolls, times ?? 1, seed ?? newSeed(), json);
    else if (json) for (const each of chancesAsJson(rolls)) printJson(each);
    else print(describeChances(rolls));
  },
});

function printRolls(rolls: readonly Dice[], times: number, seed: string, json: boolean): void {
  const random = seededRandom(seed);
  for (let time = 0; time < times; time++) {
    for (const each of rolls) {
      const roll = each.roll({ random });
      if (json) printJson(roll);
      else print(String(roll));
    }
  }
}

function printAtLeast(rolls: readonly Dice[], atLeast: number, json: boolean): void {
  const answers = rolls.map((each) => ({ notation: each.notation, atLeast, chance: each.atLeast(atLeast) }));
  const rows = answers.map(({ notation, chance }) => [notation, formatChance(chance)]);
  if (json) for (const answer of answers) printJson(answer);
  else print(aligned([["Dice", `At least ${atLeast}`], ...rows], [0]));
}
