import * as v from "valibot";
import type { Ability } from "../ability.js";
import { hasTraitsOrData } from "../battles/traits.js";
import { MAX_ABILITIES, MAX_AMOUNT, MAX_PARTY, MAX_STAT, MAX_TEXT_LENGTH } from "../errors/limits.js";
import { isRecord } from "../errors/require.js";
import {
  abilityEntries,
  type Dialect,
  effectEntries,
  itemEntries,
  list,
  modifierEntries,
  modifiers,
  name,
  nameOr,
  number,
  object,
  statValue,
  turns,
  whole,
} from "../json/shapes.js";
import { hasFunctions } from "../values/effect.js";
import type { Item } from "../values/item.js";
import { lowest, STATS, type StatValues } from "../values/stat.js";
import { isSubclassed } from "../values/value.js";

export const SAVE_MARK = "turnkit-party";

export const SAVE_FORMAT = {
  noun: "save",
  code: "bad-save",
  maxLength: MAX_TEXT_LENGTH,
  version: 2,
} as const;

// A value that is more than plain data is saved as its name, and found again on loading.
export const isItemSavedByName = (item: Item): boolean => isSubclassed(item) || hasTraitsOrData(item);

export function isAbilitySavedByName(ability: Ability): boolean {
  const { power, heal, effects } = ability;
  const isCode = typeof power === "function" || typeof heal === "function" || effects.some(hasFunctions);
  return isCode || isSubclassed(ability) || [ability, ...effects].some(hasTraitsOrData);
}

const activeEffect = (dialect: Dialect) =>
  object({
    name: name(),
    turnsLeft: turns(dialect),
    damagePerTurn: number(),
    healPerTurn: number(),
    manaPerTurn: whole(-MAX_AMOUNT),
    stuns: v.boolean(),
    modifiers: modifiers(dialect),
  });

function baseStats({ ownStats }: Dialect) {
  const builtIn = STATS.map((stat) => [stat, statValue(stat, lowest(stat))]);
  const shape = object(Object.fromEntries(builtIn), ownStats ? undefined : whole(0, MAX_STAT));
  return shape as v.GenericSchema<unknown, StatValues>;
}

const character = (dialect: Dialect) =>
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
    baseStats: baseStats(dialect),
    modifiers: list(object({ source: name(), ...modifierEntries(dialect) })),
    equipment: list(nameOr(object(itemEntries(dialect)))),
    effects: list(activeEffect(dialect)),
    abilities: list(
      nameOr(object(abilityEntries(number, object(effectEntries(dialect, number))))),
      MAX_ABILITIES,
    ),
    cooldowns: list(object({ ability: name(), turnsLeft: whole(1) }), MAX_ABILITIES),
    fields: v.exactOptional(v.custom<Record<string, unknown>>(isRecord)),
    unsetFields: v.exactOptional(v.array(v.string())),
    deletedFields: v.exactOptional(v.array(v.string())),
    state: v.exactOptional(v.unknown()),
  });

/** Version 2 adds the game's own stats, effects that last until cured, and those that keep the stronger. */
export const saveSchema = (version: unknown) =>
  object({
    format: v.literal(SAVE_MARK),
    version: v.picklist([1, 2]),
    characters: list(
      character(version === 1 ? { version, ownStats: [] } : { version: 2, ownStats: undefined }),
      MAX_PARTY,
    ),
  });

export type SavedCharacter = v.InferOutput<ReturnType<typeof character>>;
