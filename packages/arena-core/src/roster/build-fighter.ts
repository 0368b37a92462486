import { ArenaError, type ArenaErrorCode, within } from "../arena-error.js";
import { requireText, show } from "../checks.js";
import { parseDamage } from "../damage/notation.js";
import { Fighter } from "../fighter.js";
import { Weapon } from "../weapon.js";
import { requireMultiplier } from "../weapon-fields.js";
import {
  isDate,
  narrowed,
  parseChance,
  parseMultiplier,
  parsePercentage,
  parseWhole,
  parseYesNo,
} from "./cells.js";
import { type FighterField, REQUIRED_FIELDS } from "./fields.js";

/** What was written for a field, and where. */
export interface Entry {
  /** Tidied; empty if nothing was written. */
  readonly text: string;
  /** The start of a message about it. */
  readonly place: string;
  /** Whether a bare number is a percentage. */
  readonly inPercent?: boolean;
}

/** Makes a fighter from text. A fault is reported under `code`, at the place of its entry and on `line`. */
export function buildFighter(
  code: ArenaErrorCode,
  entryOf: (field: FighterField) => Entry,
  line?: number,
): Fighter {
  const read = <Value>(
    field: FighterField,
    parse: (text: string, entry: Entry) => Value,
  ): Value | undefined => {
    const entry = entryOf(field);
    const text = field === "name" || field === "weapon" ? entry.text : narrowed(entry.text);
    // A lone dash is how people write "none".
    if (!/^[-–—]?$/.test(text)) return within(code, entry.place, () => parse(text, entry), line);
    if (REQUIRED_FIELDS.includes(field))
      throw new ArenaError(code, `${entry.place}: A value is needed.`, { line });
    return undefined;
  };
  const chance = (text: string, { inPercent }: Entry) =>
    inPercent ? parsePercentage(text) : parseChance(text);

  const name = read("name", (text) => requireText(text, "A name")) ?? "";
  const hitPoints = read("hp", (text) => parseWhole(text, "Hit points", 1)) ?? 0;
  const damage = read("damage", readDamage) ?? "";
  const weapon = Weapon.fromText(read("weapon", (text) => requireText(text, "A name")) ?? "", damage, {
    missChance: read("miss", chance),
    criticalChance: read("crit", chance),
    criticalMultiplier: read("multiplier", (text) => requireMultiplier(parseMultiplier(text))),
  });
  return new Fighter(name, hitPoints, weapon, {
    armour: read("armour", (text) => parseWhole(text, "Armour")),
    feminine: read("feminine", (text) => parseYesNo(text, "Feminine")),
  });
}

function readDamage(text: string): string {
  if (isDate(text)) {
    const advice = "A spreadsheet turns a range such as 6-18 into one: write 6..18 instead";
    throw new ArenaError("bad-damage", `${show(text)} is a date. ${advice}.`);
  }
  const isNumber = /^\d[\d ]*(?:[.,]\d+)*$/.test(text);
  return parseDamage(isNumber ? String(parseWhole(text, "Damage")) : text).text;
}
