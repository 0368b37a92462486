import type { Duellist } from "@arena/core";
import { attempt } from "../attempt.js";
import { argumentList, objectLiteral, textLiteral } from "../code/literal.js";
import { readWantedChance } from "./balance/wanted-chance.js";
import type { Duel } from "./duel.js";
import type { DuelInput } from "./input.js";

/** A program that prints the odds, the balancing value and the seeded fight. */
export function duelSnippet({ fighter1, fighter2, starter }: Duel, input: DuelInput): string {
  const { side, adjust, seed } = input;
  const chance = attempt(() => readWantedChance(input.chance)).value;
  const common = { starter: starter === "coin" ? undefined : starter };
  const duel = argumentList("one", "two", objectLiteral(common));
  return [
    'import { balance, describeEvent, duelOdds, Fighter, formatChance, Referee, Weapon } from "@arena/core";',
    "",
    ...declare("one", "weapon1", fighter1),
    ...declare("two", "weapon2", fighter2),
    "",
    `console.log(formatChance(duelOdds(${duel}).fighter1Wins));`,
    `console.log(balance(one, two, ${objectLiteral({ side, adjust, chance, ...common })}).nearest.value);`,
    `const events = new Referee(one, two, ${objectLiteral({ seed, ...common })}).fight();`,
    'for (const event of events) console.log(describeEvent(event, { language: "en" }));',
  ].join("\n");
}

function declare(variable: string, weaponVariable: string, fighter: Duellist): string[] {
  const { name, hitPoints, armour } = fighter;
  const { name: weapon, damage, missChance, criticalChance } = fighter.weapon;
  const chances = objectLiteral({
    missChance: missChance || undefined,
    criticalChance: criticalChance || undefined,
  });
  const options = objectLiteral({ armour: armour || undefined });
  return [
    `const ${weaponVariable} = Weapon.fromText(${argumentList(textLiteral(weapon), textLiteral(damage), chances)});`,
    `const ${variable} = new Fighter(${argumentList(textLiteral(name), String(hitPoints), weaponVariable, options)});`,
  ];
}
