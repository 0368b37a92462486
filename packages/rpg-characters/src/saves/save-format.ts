import * as v from "valibot";
import type { Ability } from "../ability.js";
import { MAX_ABILITIES, MAX_AMOUNT, MAX_PARTY, MAX_STAT, MAX_TEXT_LENGTH } from "../errors/limits.js";
import { isRecord } from "../errors/require.js";
import {
  ability,
  effect,
  item,
  list,
  modifierEntries,
  modifiers,
  name,
  number,
  object,
  perStat,
  statValue,
  whole,
} from "../json/shapes.js";
import { hasFunctions } from "../values/effect.js";
import type { Item } from "../values/item.js";
import { lowest } from "../values/stat.js";
import { isSubclassed } from "../values/value.js";

export const SAVE_MARK = "turnkit-party";

export const SAVE_FORMAT = {
  noun: "save",
  code: "bad-save",
  maxLength: MAX_TEXT_LENGTH,
  version: 1,
} as const;

// A value that is more than plain data is saved as its name, and found again on loading.
export const isItemSavedByName = (item: Item): boolean => isSubclassed(item);

export function isAbilitySavedByName(ability: Ability): boolean {
  const { power, heal, effects } = ability;
  const isCode = typeof power === "function" || typeof heal === "function" || effects.some(hasFunctions);
  return isCode || isSubclassed(ability);
}

/** A name to find in the content, or a whole definition. */
function nameOr<Schema extends v.GenericSchema>(definition: Schema) {
  const reference = name();
  return v.lazy((input) => (typeof input === "string" ? reference : definition));
}

const activeEffect = () =>
  object({
    name: name(),
    turnsLeft: whole(1),
    damagePerTurn: number(),
    healPerTurn: number(),
    manaPerTurn: whole(-MAX_AMOUNT),
    stuns: v.boolean(),
    modifiers: modifiers(),
  });

const character = () =>
  object({
    name: name(),
    class: name(),
    builtIn: v.boolean(),
    level: whole(1),
    experience: whole(),
    health: number(0, MAX_STAT),
    mana: whole(0, MAX_STAT),
    uncutHealth: v.exactOptional(number(0, MAX_STAT)),
    uncutMana: v.exactOptional(whole(0, MAX_STAT)),
    baseStats: perStat((stat) => statValue(stat, lowest(stat))),
    modifiers: list(object({ source: name(), ...modifierEntries() })),
    equipment: list(nameOr(item())),
    effects: list(activeEffect()),
    abilities: list(nameOr(ability(number, effect(number))), MAX_ABILITIES),
    cooldowns: list(object({ ability: name(), turnsLeft: whole(1) }), MAX_ABILITIES),
    fields: v.exactOptional(v.custom<Record<string, unknown>>(isRecord)),
    unsetFields: v.exactOptional(v.array(v.string())),
    deletedFields: v.exactOptional(v.array(v.string())),
    state: v.exactOptional(v.unknown()),
  });

export const saveSchema = () =>
  object({
    format: v.literal(SAVE_MARK),
    version: v.literal(SAVE_FORMAT.version),
    characters: list(character(), MAX_PARTY),
  });

export type SavedCharacter = v.InferOutput<ReturnType<typeof character>>;
