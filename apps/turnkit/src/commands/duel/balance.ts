import {
  type BalanceResult,
  type BalanceSetting,
  balance,
  type Fighter,
  formatChance,
  type Side,
} from "@arena/core";
import { defineCommand } from "../../command.js";
import { UsageError } from "../../errors.js";
import { print, printable, printJson } from "../../io/output.js";
import { showShare } from "../../io/progress.js";
import { chanceOption } from "../chance-option.js";
import { allNamed, chooseFighters, FIGHTER_ARGS, FIGHTER_HELP, FIGHTER_OPTIONS } from "./choose-fighters.js";

/** What `--adjust` can name: the library's word for it, and how to speak of it. */
const DIALS = {
  hp: {
    adjust: "hitPoints",
    noun: "number of hit points",
    describe: ({ value }: BalanceSetting) => `${value} hit ${value === 1 ? "point" : "points"}`,
  },
  damage: {
    adjust: "damageBonus",
    noun: "damage bonus",
    describe: ({ value, fighter }: BalanceSetting) =>
      `a bonus of ${value > 0 ? "+" : ""}${value} (damage ${fighter.weapon?.damage})`,
  },
  hit: {
    adjust: "hit",
    noun: "bonus to hit",
    describe: ({ value }: BalanceSetting) => `${value < 0 ? "" : "+"}${value} to hit`,
  },
  ac: { adjust: "ac", noun: "armour class", describe: ({ value }: BalanceSetting) => `AC ${value}` },
} as const;

export default defineCommand({
  description: `Finds the hit points, damage bonus, bonus to hit or armour class that bring one fighter's chance
to win nearest to a wanted one, or says that none does.

${FIGHTER_HELP}`,
  args: FIGHTER_ARGS,
  options: {
    adjust: { choices: ["hp", "damage", "hit", "ac"], help: "What to change (default: hp)" },
    for: { value: "FIGHTER", help: "Whom to change: a name, fighter1 (the default) or fighter2" },
    chance: chanceOption("Their wanted chance to win, as 0.6 or 60% (default: 50%)"),
    ...FIGHTER_OPTIONS,
    json: { help: "Print the unrounded answer as JSON" },
  },
  examples: [
    "turnkit duel balance",
    "turnkit duel balance 'Knight,60,1d8+3' 'Troll,90,2d8' --for Troll",
    "turnkit duel balance --for Ograukh --adjust damage --chance 30%",
  ],
  async run(options, args) {
    const { adjust = "hp", for: whom = "fighter1", chance = 0.5, starter, json } = options;
    const fighters = await chooseFighters(args, options);
    const side = sideOf(whom, fighters);
    const dial = DIALS[adjust];
    const answer = balance(...fighters, {
      side,
      adjust: dial.adjust,
      chance,
      starter,
      onProgress: showShare("Balancing"),
    });
    if (json) printJson(answer);
    else for (const line of explain(answer, dial, chance)) print(printable(line));
  },
});

function sideOf(whom: string, fighters: readonly Fighter[]): Side {
  if (whom === "fighter1" || whom === "fighter2") return whom;
  const found = allNamed(fighters, whom);
  if (found.length === 1) return found[0] === fighters[0] ? "fighter1" : "fighter2";
  throw new UsageError(`--for takes fighter1, fighter2 or the name of just one of them, not "${whom}".`);
}

function explain(
  answer: BalanceResult,
  { noun, describe }: (typeof DIALS)[keyof typeof DIALS],
  wanted: number,
): string[] {
  const { reachable, nearest, below, above } = answer;
  const { name } = nearest.fighter;
  const target = formatChance(wanted, { decimals: 8 }).replace(/\.?0+%$/, "%");
  const result = (setting: BalanceSetting) =>
    `${name} wins ${formatChance(setting.chance)} with ${describe(setting)}.`;
  if (!reachable) {
    return [
      `No ${noun} gives ${name} a chance of ${target}.`,
      `At ${below ? "best" : "worst"}, ${result(nearest)}`,
    ];
  }
  const other = nearest === below ? above : below;
  return [
    `Nearest to ${target}: ${result(nearest)}`,
    ...(other ? [`Next ${other === above ? "up" : "down"}: ${result(other)}`] : []),
  ];
}
