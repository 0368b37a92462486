import { ArenaError } from "../arena-error.js";
import { grouped, refuseOverLimit, requireText, show } from "../checks.js";
import { type Damage, MAX_DAMAGE } from "./damage.js";
import { diceDamage } from "./dice.js";
import type { Pool } from "./pool.js";
import { rangeDamage } from "./range.js";
import { tableDamage } from "./table.js";

/** Room for the largest table. */
const MAX_LENGTH = 500_000;

const RANGE = /^(\d+)(?: ?(?:\.{2,3}|…|-|to|à) ?(\d+))?$/;
const TABLE_ENTRY = /^ ?(\d+) ?: ?(\d+(?:\.\d+)?(?:e[+-]?\d+)?) ?$/;
const TERM = / ?([+-]?) ?(?:(\d*) ?d ?(\d+|%)(?: ?(k[hl]?|d[hl])(\d*))?|(\d+))/y;

/** Reads a number, a range, dice or a table. */
export function parseDamage(written: string): Damage {
  const text = tidy(written);
  const [, min, max = min] = RANGE.exec(text) ?? [];
  if (min !== undefined) return rangeDamage(Number(min), Number(max));
  if (text.startsWith("{")) return parseTable(written, text);
  if (/d ?[\d%]|\dd/.test(text)) return parseDice(written);
  return fail(written, "write a number (7), a range (6..18), dice (2d6+3) or a table ({0:1, 10:3})");
}

/** Reads dice and numbers joined by `+` and `-`. */
export function parseDice(written: string): Damage {
  const text = tidy(written);
  if (/^\d+$/.test(text)) return rangeDamage(Number(text), Number(text));
  const pools: Pool[] = [];
  let modifier = 0;
  for (let offset = 0; offset < text.length; offset = TERM.lastIndex) {
    TERM.lastIndex = offset;
    const term = TERM.exec(text);
    if (!term || (offset > 0 && !term[1])) {
      const place = offset === 0 ? "" : ` at ${show(text.slice(offset).trim())}`;
      fail(written, `expected dice such as 2d6+3 or 4d6kh3${place}`);
    }
    const [, operator, count, sides, selector, selected, constant] = term;
    const sign = operator === "-" ? -1 : 1;
    if ([count, sides, constant].some((digits) => Number(digits) > MAX_DAMAGE + 1)) {
      refuseOverLimit(
        `A number in ${show(written)} is too large: the limit is ${grouped(MAX_DAMAGE)}.`,
        MAX_DAMAGE,
      );
    }
    if (constant !== undefined) modifier += sign * Number(constant);
    else pools.push({ sign, ...poolOf(written, count, sides, selector, selected) });
  }
  if (pools.length === 0) fail(written, "there is no die in it");
  return diceDamage(pools, modifier);
}

function poolOf(
  written: string,
  dice: string,
  faces: string,
  selector = "",
  selected = "",
): Omit<Pool, "sign"> {
  const count = Number(dice || 1);
  const sides = faces === "%" ? 100 : Number(faces);
  if (count === 0) fail(written, "at least one die must be rolled");
  if (sides === 0) fail(written, "a die has at least one side");
  if (selector === "") return { count, sides, kept: count, keep: "h" };
  const kept = selector.startsWith("k") ? Number(selected || 1) : count - Number(selected || 1);
  if (kept < 1 || kept > count) fail(written, `it must keep from 1 to ${count} dice`);
  return { count, sides, kept, keep: selector === "kl" || selector === "dh" ? "l" : "h" };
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
