import type { Duellist } from "@arena/core";
import { attempt } from "../attempt.js";
import { argumentList, objectLiteral, type Settings, textLiteral } from "../code/literal.js";
import { guarded } from "../guarded.js";
import { readWantedChance } from "./balance/wanted-chance.js";
import type { Duel } from "./duel.js";
import type { DuelInput } from "./input.js";

/** A program that prints the odds, the balancing value and the seeded fight, or the refusal of any of them. */
export function duelSnippet({ fighter1, fighter2, starter }: Duel, input: DuelInput): string {
  const { side, adjust, seed } = input;
  const { value: chance, problem } = attempt(() => readWantedChance(input.chance));
  const duelWith = (options: Settings) =>
    argumentList(
      "one",
      "two",
      objectLiteral({ ...options, starter: starter === "coin" ? undefined : starter }),
    );
  const value = adjust === "damageBonus" ? "nearest.fighter.weapon.damage" : "nearest.value";
  return [
    `import { ${problem ? "" : "balance, "}describeEvent, duelOdds, Fighter, formatChance, Referee, Weapon } from "@arena/core";`,
    "",
    ...declare("one", "weapon1", fighter1),
    ...declare("two", "weapon2", fighter2),
    "",
    ...mayFail(
      `const { fighter1Wins, fighter2Wins } = duelOdds(${duelWith({})});`,
      "console.log(formatChance(fighter1Wins), formatChance(fighter2Wins));",
    ),
    ...(problem
      ? [`// Nothing is balanced. ${problem}`]
      : mayFail(
          `const { nearest } = balance(${duelWith({ side, adjust, chance })});`,
          `console.log(${value}, formatChance(nearest.chance));`,
        )),
    ...mayFail(
      `const events = new Referee(${duelWith({ seed })}).fight();`,
      'for (const event of events) console.log(describeEvent(event, { language: "en" }));',
    ),
  ].join("\n");
}

/** Only the work itself shows whether it is past a limit, and the code does not wait for that. */
const mayFail = (...lines: string[]) => guarded(lines, true);

function declare(variable: string, weaponVariable: string, fighter: Duellist): string[] {
  const { name, hitPoints, armour, d20Stats = {} } = fighter;
  const { name: weapon, damage, missChance, criticalChance } = fighter.weapon;
  const chances = objectLiteral({
    missChance: missChance || undefined,
    criticalChance: criticalChance || undefined,
  });
  const options = objectLiteral({
    armour: armour || undefined,
    d20Stats: Object.keys(d20Stats).length > 0 ? { ...d20Stats } : undefined,
  });
  return [
    `const ${weaponVariable} = Weapon.fromText(${argumentList(textLiteral(weapon), textLiteral(damage), chances)});`,
    `const ${variable} = new Fighter(${argumentList(textLiteral(name), String(hitPoints), weaponVariable, options)});`,
  ];
}
