// Readers of the fields that are not plain names. `label` is the field's name in the command's usage.
import type { Character } from "../character.js";
import { MAX_AMOUNT } from "../errors/limits.js";
import { RpgError } from "../errors/rpg-error.js";
import { stateOf } from "../parts/state.js";
import { folded, quote } from "../text/wording.js";
import type { ModifierOptions } from "../values/modifier.js";
import type { Stat } from "../values/stat.js";
import { unknown } from "./script-names.js";

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** A thousand in much of Europe, and one elsewhere. */
const GROUPED = /^\+?[1-9]\d{0,2}\.000$/;

/** `NaN` for anything but a decimal number. A typeset minus sign will do. */
function parseNumber(text: string): number {
  const typed = text.replace(/^[−–]/, "-");
  return NUMBER.test(typed) ? Number(typed) : Number.NaN;
}

function badNumber(text: string, label: string, expected: string): RpgError {
  const point = expected.includes("whole") ? "" : "a decimal point, and ";
  const advice = /\d[,\s]\d/.test(text) ? ` Write ${point}no thousands separator.` : "";
  return new RpgError("bad-number", `${label} must be ${expected}, not ${quote(text)}.${advice}`);
}

export function readAmount(text: string, label: string): number {
  const value = parseNumber(text);
  if (value >= 0 && value <= MAX_AMOUNT) return value;
  throw badNumber(text, label, "a number from 0 to 1e15");
}

export function readWhole(text: string, label: string): number {
  const value = parseNumber(text);
  if (GROUPED.test(text)) throw badNumber(text, label, "a whole number without a separator");
  if (Number.isInteger(value) && value >= 0 && value <= MAX_AMOUNT) return value;
  throw badNumber(text, label, "a whole number from 0 to 1e15");
}

/** `maxHealth`, `max health` or `max_health`. */
export function readStat(text: string, character: Character): Stat {
  const { names } = stateOf(character).stats;
  const bare = (name: string) => folded(name).replace(/[ _]/g, "");
  const stat = names.find((name) => name === text) ?? names.find((name) => bare(name) === bare(text));
  if (stat) return stat;
  throw unknown("stat", text, names);
}

/** `+3` or `-10%`. */
export function readModifier(stat: Stat, text: string): ModifierOptions {
  const isPercent = text.endsWith("%");
  const value = parseNumber(isPercent ? text.slice(0, -1).trimEnd() : text);
  if (Number.isNaN(value)) throw badNumber(text, "CHANGE", "a number such as +3 or -10%");
  return isPercent ? { stat, percent: value } : { stat, flat: value };
}

/** Any whole number, or the name of an ability that the character has learned. */
export function readAbilityIndex(text: string, character: Character): number {
  const value = parseNumber(text);
  if (Number.isSafeInteger(value)) return value + 0;
  const { abilities } = stateOf(character);
  const index = abilities.indexOf(text);
  if (index !== undefined) return index;
  if (!Number.isNaN(value)) throw badNumber(text, "INDEX", "a whole number");
  const names = new Set(abilities.list.map(({ name }) => name));
  throw unknown("ability", text, names, ` ${quote(character.characterName)} has learned none.`);
}

/** The one of `names` that `text` spells, the exact spelling first. */
export function match(text: string, names: readonly string[]): string | undefined {
  return names.includes(text) ? text : names.find((name) => folded(name) === folded(text));
}
