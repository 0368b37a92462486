import { type D20Stats, type Duellist, Fighter, Weapon } from "@arena/core";
import { attempt } from "../attempt.js";
import type { DuelInput } from "./input.js";
import { readPercentage } from "./percentage.js";

/** A quarter of the library's limit, which leaves balancing room to search above it. */
const MAX_HIT_POINTS = 1_000_000;
/** The library's highest roll. */
const MAX_ARMOUR = 1e12;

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
  const readFigure = (field: "hit" | "ac" | "attacks", what: string) =>
    read(field, {}, (text) => (text === "" ? {} : checked({ [field]: integer(text, what) })));

  const hit = readFigure("hit", "The bonus to hit");
  const { weapon, damage, missChance, criticalChance, d20Stats, ...body } = {
    name: read("name", "", (text) => new Fighter(text || refuse("A fighter needs a name."), 1).name),
    weapon: read("weapon", "", (text) => new Weapon(text, 1, 1).name),
    hitPoints: read("hp", 0, (text) => whole(text, "Hit points", 1, MAX_HIT_POINTS)),
    damage: read("damage", "", (text) => Weapon.fromText("", text).damage),
    armour: read("armour", 0, (text) => whole(text || "0", "Armour", 0, MAX_ARMOUR)),
    missChance: read("miss", 0, (text) => chance(text || "0", "Miss")),
    criticalChance: read("critical", 0, (text) => {
      const criticalChance = chance(text || "0", "Critical");
      checked(hit, new Weapon("", 1, 1, { criticalChance }));
      return criticalChance;
    }),
    d20Stats: {
      ...hit,
      ...readFigure("ac", "The armour class"),
      ...readFigure("attacks", "The number of attacks"),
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

/** Thousands may be set apart by spaces, or by commas as the page prints them. `NaN` for anything else. */
function readDigits(text: string): number {
  const digits = text.replace(/\s/g, "");
  return /^(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)$/.test(digits) ? Number(digits.replaceAll(",", "")) : Number.NaN;
}

function whole(text: string, what: string, least: number, most: number): number {
  const value = readDigits(text);
  if (value >= least && value <= most) return value;
  return refuse(`${what} must be a whole number from ${least} to ${most.toLocaleString("en")}.`);
}

function integer(text: string, what: string): number {
  const size = readDigits(text.replace(/^[-+−–]/, ""));
  if (Number.isNaN(size)) refuse(`${what} must be a whole number.`);
  return /^[-−–]/.test(text) ? 0 - size : size;
}

function chance(text: string, what: string): number {
  return (
    readPercentage(text) ?? refuse(`${what} must be a percentage from 0 to 100, or a fraction such as 1/6.`)
  );
}

function refuse(message: string): never {
  throw new Error(message);
}
