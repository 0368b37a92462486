import { type DuelOdds, duelOdds, type Fighter, formatChance, histogram, type Side } from "@arena/core";
import { defineCommand } from "../../command.js";
import { aligned, bar } from "../../io/layout.js";
import { print, printJson } from "../../io/output.js";
import { showShare } from "../../io/progress.js";
import { chooseFighters, FIGHTER_ARGS, FIGHTER_HELP, FIGHTER_OPTIONS } from "./choose-fighters.js";

const LONGEST_BAR = 40;

export default defineCommand({
  description: `Computes who wins a duel, how often, and in how many rounds. A round is one blow. With a d20
figure, it also shows the mean damage a turn, which --json always has.\n\n${FIGHTER_HELP}`,
  args: FIGHTER_ARGS,
  options: { ...FIGHTER_OPTIONS, json: { help: "Print the unrounded odds as JSON" } },
  examples: [
    "turnkit duel odds",
    "turnkit duel odds 'Knight,60,1d8+3,armour=2' 'Troll,90,2d8,miss=25%'",
    "turnkit duel odds 'Knight,44,2d6+4,hit=+7,attacks=2' 'Dummy,50,0,ac=15'",
    "turnkit duel odds --roster fighters.csv Knight Troll --json",
  ],
  async run(options, args) {
    const { starter, json } = options;
    const [fighter1, fighter2] = await chooseFighters(args, options);
    const odds = duelOdds(fighter1, fighter2, { starter, onProgress: showShare("Computing") });
    if (json) printJson({ fighter1, fighter2, ...odds });
    else print(`${chances(fighter1, fighter2, odds)}\n\n${lengths(odds)}`);
  },
});

function chances(fighter1: Fighter, fighter2: Fighter, odds: DuelOdds): string {
  const isD20 = Boolean(fighter1.d20Stats ?? fighter2.d20Stats);
  const row = ({ name, hitPoints, weapon }: Fighter, side: Side) => [
    name,
    String(hitPoints),
    weapon?.damage ?? "",
    formatChance(odds[`${side}Wins`]),
    odds.expectedHitPointsLeft[side]?.toFixed(1) ?? "-",
    ...(isD20 ? [odds.damagePerTurn[side].toFixed(2)] : []),
  ];
  const header = ["Fighter", "HP", "Damage", "Wins", "Mean HP left", ...(isD20 ? ["Damage a turn"] : [])];
  return aligned([header, row(fighter1, "fighter1"), row(fighter2, "fighter2")], [0, 2]);
}

function lengths({ rounds, expectedRounds }: DuelOdds): string {
  const bars = histogram(rounds);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const rows = bars.map(({ from, to, chance }) => [
    from === to ? `${from}` : `${from}-${to}`,
    formatChance(chance),
    bar(chance / tallest, LONGEST_BAR),
  ]);
  return `${aligned([["Rounds", "Chance", ""], ...rows], [2])}\nMean: ${expectedRounds.toFixed(1)} rounds`;
}
