import { type D20Stats, type Duellist, Fighter, parseRoster, Weapon } from "@arena/core";
import { attempt } from "../attempt.js";
import type { DuelInput } from "./input.js";
import { readPercentage } from "./percentage.js";

/** A field of a fighter's form. The input has it twice, followed by 1 and by 2. */
export type FighterField =
  "name" | "weapon" | "hp" | "damage" | "armour" | "miss" | "critical" | "hit" | "ac" | "attacks" | "roll";

/** A fighter, unless some fields have a problem. */
export interface Reading {
  readonly fighter: Duellist | undefined;
  readonly problems: Partial<Record<FighterField, string>>;
}

/** Checks each field by itself, so that each problem is shown at its place. Empty extras change nothing. */
export function readFighter(input: DuelInput, side: 1 | 2): Reading {
  const problems: Reading["problems"] = {};
  function read<Value>(field: FighterField, standIn: Value, parse: (text: string) => Value): Value {
    const { value, problem } = attempt(() => parse(input[`${field}${side}`].trim()));
    if (problem !== undefined) problems[field] = problem;
    return value ?? standIn;
  }
  const readFigure = (field: "hit" | "ac" | "attacks") =>
    read<D20Stats>(field, {}, (text) =>
      text === "" ? {} : { [field]: withCell(field, text).d20Stats?.[field] },
    );

  const hit = readFigure("hit");
  const { weapon, damage, missChance, criticalChance, d20Stats, ...body } = {
    name: read("name", "", (text) => new Fighter(text || refuse("A fighter needs a name."), 1).name),
    weapon: read("weapon", "", (text) => new Weapon(text, 1, 1).name),
    hitPoints: read(
      "hp",
      0,
      (text) => withCell("hp", text || refuse("A fighter needs hit points.")).hitPoints,
    ),
    damage: read("damage", "", (text) => Weapon.fromText("", text).damage),
    armour: read("armour", 0, (text) => withCell("armour", text).armour),
    missChance: read("miss", 0, (text) => chance(text || "0", "Miss")),
    criticalChance: read("critical", 0, (text) => {
      const criticalChance = chance(text || "0", "Critical");
      checked(hit, new Weapon("", 1, 1, { criticalChance }));
      return criticalChance;
    }),
    d20Stats: {
      ...hit,
      ...readFigure("ac"),
      ...readFigure("attacks"),
      ...read("roll", {}, (roll) =>
        roll === "normal" || problems.hit ? {} : checked({ ...hit, [roll]: true }),
      ),
    },
  };
  if (Object.keys(problems).length > 0) return { fighter: undefined, problems };
  const armed = {
    ...body,
    feminine: false,
    weapon: Weapon.fromText(weapon, damage, { missChance, criticalChance }),
    d20Stats,
  };
  return { fighter: armed, problems };
}

/** The library knows each figure's range, and which of them go together. */
function checked(d20Stats: D20Stats, weapon?: Weapon): D20Stats {
  return new Fighter("Anyone", 1, weapon, { d20Stats }).d20Stats ?? {};
}

/** Reads one number as the program reads a roster's, so that what a stat block says can be pasted: `84 (8d10 + 40)`. */
function withCell(column: "hp" | "armour" | "hit" | "ac" | "attacks", text: string): Fighter {
  // In a roster, 1,000 could be a decimal. This page prints thousands so itself.
  const cell = text.replace(/^[1-9]\d{0,2},000$/, (digits) => digits.replace(",", ""));
  const cells = { name: "Anyone", hp: "1", damage: "1", hit: "0", ac: "0", [column]: cell };
  try {
    return parseRoster([Object.keys(cells), Object.values(cells)]).fighters[0];
  } catch (error) {
    // The cause has the reason, without a row and a column.
    throw (error as Error).cause ?? error;
  }
}

function chance(text: string, what: string): number {
  return (
    readPercentage(text) ?? refuse(`${what} must be a percentage from 0 to 100, or a fraction such as 1/6.`)
  );
}

function refuse(message: string): never {
  throw new Error(message);
}
