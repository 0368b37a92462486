import { type Duellist, Fighter, parseChance, Weapon } from "@arena/core";
import { attempt } from "../attempt.js";
import type { DuelInput } from "./input.js";

/** A field of a fighter's form. The input has it twice, followed by 1 and by 2. */
export type FighterField = "name" | "weapon" | "hp" | "damage" | "armour" | "miss" | "critical";

/** A fighter, unless some fields have a problem. */
export interface Reading {
  readonly fighter: Duellist | undefined;
  readonly problems: Partial<Record<FighterField, string>>;
}

/** Checks each field by itself, so that each problem is shown at its place. Empty extras count as 0. */
export function readFighter(input: DuelInput, side: 1 | 2): Reading {
  const problems: Reading["problems"] = {};
  function read<Value>(field: FighterField, standIn: Value, parse: (text: string) => Value): Value {
    const { value, problem } = attempt(() => parse(input[`${field}${side}`].trim()));
    if (problem !== undefined) problems[field] = problem;
    return value ?? standIn;
  }
  const { weapon, damage, missChance, criticalChance, ...body } = {
    name: read("name", "", (text) => new Fighter(text || refuse("A fighter needs a name."), 1).name),
    weapon: read("weapon", "", (text) => new Weapon(text, 1, 1).name),
    hitPoints: read("hp", 0, (text) => whole(text, "Hit points", 1)),
    damage: read("damage", "", (text) => Weapon.fromText("", text).damage),
    armour: read("armour", 0, (text) => whole(text || "0", "Armour", 0)),
    missChance: read("miss", 0, (text) => parseChance(text || "0")),
    criticalChance: read("critical", 0, (text) => parseChance(text || "0")),
  };
  if (Object.keys(problems).length > 0) return { fighter: undefined, problems };
  const armed = {
    ...body,
    feminine: false,
    weapon: Weapon.fromText(weapon, damage, { missChance, criticalChance }),
  };
  return { fighter: armed, problems };
}

function whole(text: string, what: string, least: number): number {
  const digits = text.replace(/\s/g, "");
  if (/^\d{1,15}$/.test(digits) && Number(digits) >= least) return Number(digits);
  return refuse(`${what} must be a whole number of at least ${least}, in up to 15 digits.`);
}

function refuse(message: string): never {
  throw new Error(message);
}
