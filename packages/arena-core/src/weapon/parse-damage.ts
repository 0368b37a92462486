import { ArenaError } from "../arena-error.js";
import { requireText, show } from "../checks.js";
import type { Damage } from "./damage.js";
import { type DiceReader, diceDamage } from "./dice.js";
import { rangeDamage } from "./range.js";
import { withoutProse } from "./stat-block.js";
import { tableDamage } from "./table.js";

/** Room for the largest table. */
const MAX_LENGTH = 500_000;

const RANGE = /^(\d+)(?: ?(?:\.{2,3}|…|-|to|à) ?(\d+))?$/;
const TABLE_ENTRY = /^ ?(\d+) ?: ?(\d+(?:\.\d+)?(?:e[+-]?\d+)?) ?$/;
const DIE = /d ?[\d%(]|\dd|\bdf/;

/** Reads a number, a range, dice or a table, with any of a stat block's words around it. */
export function parseDamage(written: string, readDice?: DiceReader): Damage {
  const text = withoutProse(tidy(written));
  const [, min, max = min] = RANGE.exec(text) ?? [];
  if (min !== undefined) return rangeDamage(Number(min), Number(max));
  if (DIE.test(text)) return diceDamage(text, readDice);
  if (text.startsWith("{")) return parseTable(written, text);
  return fail(written, "write a number (7), a range (6..18), dice (2d6+3) or a table ({0:1, 10:3})");
}

/** Reads dice or a number, where `6-18` is no range. */
export function parseDice(written: string): Damage {
  const text = withoutProse(tidy(written));
  return /^\d+$/.test(text) ? rangeDamage(Number(text), Number(text)) : diceDamage(text);
}

function parseTable(written: string, text: string): Damage {
  if (!text.endsWith("}")) fail(written, "the table has no closing }");
  const entries = text.slice(1, -1).split(/[,;]/);
  return tableDamage(
    entries.map((entry) => {
      const [, damage, weight] =
        TABLE_ENTRY.exec(entry) ??
        fail(written, `write each entry as damage:weight, such as 10:3, not ${show(entry.trim())}`);
      return [Number(damage), Number(weight)];
    }),
  );
}

/** Lower case, single spaces, and a hyphen for each dash that a word processor puts in its place. */
function tidy(written: string): string {
  const text = requireText(written, "The damage", MAX_LENGTH).normalize().toLowerCase();
  return text
    .replace(/\s+/g, " ")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .trim();
}

function fail(written: string, reason: string): never {
  throw new ArenaError("bad-damage", `Cannot read the damage ${show(written)}: ${reason}.`);
}
