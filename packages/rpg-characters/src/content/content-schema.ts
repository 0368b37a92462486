import * as v from "valibot";
import { MAX_CONTENT_LENGTH, MAX_DEFINITIONS, MAX_FORMULA_LENGTH } from "../errors/limits.js";
import {
  ability,
  description,
  effect,
  item,
  list,
  name,
  number,
  object,
  optional,
  perStat,
  required,
  statValue,
  whole,
} from "../json/shapes.js";
import { lowest } from "../values/stat.js";

export const CONTENT_FORMAT = {
  noun: "content",
  code: "bad-content",
  maxLength: MAX_CONTENT_LENGTH,
  version: 1,
} as const;

const orFormula = (constant: v.GenericSchema<number>) =>
  v.union([constant, v.pipe(v.string(), v.maxLength(MAX_FORMULA_LENGTH))]);

const amount = (min: number) => orFormula(number(min));

const levelling = (whose: string) => ({
  experienceCurve: optional(
    amount(1),
    `The points from a level to the next, as a formula of level. ${whose}`,
  ),
  maxLevel: optional(whole(1), `The last level that experience gives. ${whose}`),
});

const characterClass = () =>
  object({
    name: required(name(), "Its title, and its name in scripts and saves."),
    stats: optional(
      perStat((stat) => v.exactOptional(statValue(stat, lowest(stat)))),
      "Starting stats. Defaults: maxHealth 100, maxMana 50, defense 5, the others 10.",
    ),
    growth: optional(
      perStat((stat) => v.exactOptional(orFormula(statValue(stat, 0)))),
      "The whole gain at each level: a number, or a formula of level. Defaults: maxHealth 10, maxMana 5, the others 1.",
    ),
    attackPower: required(amount(0), "The force of a normal attack, such as strength * 1.2."),
    manaPerAttack: optional(statValue("maxMana", 0), "Mana regained after each normal attack."),
    abilities: optional(list(name()), "Abilities known from the start."),
    unlocks: optional(
      list(object({ level: whole(2), ability: name() })),
      "Abilities learned at later levels.",
    ),
    equipment: optional(list(name()), "Items worn from the start."),
    ...levelling("Replaces the file's."),
    description: description(),
  });

/** The shape of a content file. content.schema.json is generated from it. */
export const contentSchema = () =>
  object({
    $schema: optional(v.string(), "Where an editor finds this schema."),
    version: required(v.literal(CONTENT_FORMAT.version), "The version of the format."),
    description: description(),
    ...levelling("For this file's classes and the three built in."),
    slots: optional(list(name()), "If given, the only slots that this file's items may have."),
    classes: v.exactOptional(list(characterClass(), MAX_DEFINITIONS)),
    abilities: v.exactOptional(list(ability(amount, name()), MAX_DEFINITIONS)),
    items: v.exactOptional(list(item(), MAX_DEFINITIONS)),
    effects: v.exactOptional(list(effect(amount), MAX_DEFINITIONS)),
  });

type ContentFile = v.InferOutput<ReturnType<typeof contentSchema>>;
export type ClassDefinition = NonNullable<ContentFile["classes"]>[number];
