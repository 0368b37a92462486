// What content files and saves have in common. These are functions, so that a bundler can drop them with valibot.
import * as v from "valibot";
import { MAX_AMOUNT, MAX_DESCRIPTION_LENGTH, MAX_LIST, MAX_NAME_LENGTH, MAX_STAT } from "../errors/limits.js";
import { isRecord } from "../errors/require.js";
import { isWhole, STATS, type Stat } from "../values/stat.js";

type ObjectShape<Entries extends v.ObjectEntries> = v.GenericSchema<
  unknown,
  v.InferOutput<v.ObjectSchema<Entries, undefined>>
>;

/** A key that valibot would pass over in silence. */
export const skippedKey = (input: object) =>
  ["__proto__", "constructor", "prototype"].find((key) => Object.hasOwn(input, key));

/** Unlike `strictObject`, this refuses a list, and reports every unknown key and not just the first. */
export function object<const Entries extends v.ObjectEntries>(entries: Entries): ObjectShape<Entries> {
  const schema: v.GenericSchema = v.pipe(
    v.custom<Record<string, unknown>>((input) => isRecord(input) && skippedKey(input) === undefined),
    v.objectWithRest(entries as v.ObjectEntries, v.never(Object.keys(entries).join(" "))),
  );
  return schema as ObjectShape<Entries>;
}

/** `help` is what an editor shows for the key. */
export const required = <Schema extends v.GenericSchema>(schema: Schema, help: string) =>
  v.pipe(schema, v.description(help));

export const optional = <Schema extends v.GenericSchema>(schema: Schema, help: string) =>
  v.exactOptional(required(schema, help));

export const name = () => v.pipe(v.string(), v.regex(/\S/), v.maxLength(MAX_NAME_LENGTH));

export const number = (min = 0, max = MAX_AMOUNT) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));

export const whole = (min = 0, max = MAX_AMOUNT) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const list = <Schema extends v.GenericSchema>(entry: Schema, max = MAX_LIST) =>
  v.pipe(v.array(entry), v.maxLength(max));

export const statValue = (stat: Stat, min: number): v.GenericSchema<number> =>
  (isWhole(stat) ? whole : number)(min, MAX_STAT);

export function perStat<Schema extends v.ObjectEntries[string]>(
  schemaOf: (stat: Stat) => Schema,
): ObjectShape<Record<Stat, Schema>> {
  return object(Object.fromEntries(STATS.map((stat) => [stat, schemaOf(stat)])) as Record<Stat, Schema>);
}

export const description = () =>
  optional(v.pipe(v.string(), v.maxLength(MAX_DESCRIPTION_LENGTH)), "Free text. It changes nothing in play.");

export const modifierEntries = () => ({
  stat: required(v.picklist(STATS), "The stat to change."),
  flat: optional(number(-MAX_STAT, MAX_STAT), "Added to the base, before any percentage."),
  percent: optional(number(-MAX_STAT, MAX_STAT), "10 is a tenth more. Percentages add up."),
});

/** A rule between keys, in JSON Schema, for editors only. The loader has it in words, in check-meaning.ts. */
const withRule = <Schema extends v.GenericSchema>(schema: Schema, rule: Record<string, unknown>) =>
  v.pipe(schema, v.metadata(rule));

const has = (key: string) => ({ properties: { [key]: true }, required: [key] });

export const modifiers = () =>
  optional(
    list(withRule(object(modifierEntries()), { anyOf: [has("flat"), has("percent")] })),
    "Changes to the bearer's stats.",
  );

export const item = () =>
  object({
    name: name(),
    slot: required(name(), "A character wears one item a slot."),
    modifiers: modifiers(),
    description: description(),
  });

/** A save holds numbers where a content file may have formulas. */
type AmountShape<Amount> = (min: number) => v.GenericSchema<Amount>;

export const effect = <Amount>(amount: AmountShape<Amount>) => {
  const shape = object({
    name: name(),
    turns: required(whole(1), "How many of its bearer's turns it lasts."),
    repeat: required(v.picklist(["refresh", "stack"]), "Applied again, it starts over, or adds a stack."),
    maxStacks: optional(
      whole(1, MAX_LIST),
      "With this many stacks, a new one replaces the oldest. Default: 100.",
    ),
    damagePerTurn: optional(amount(0), "Health lost at the end of each turn. Ignores defense."),
    healPerTurn: optional(amount(0), "Health regained at the end of each turn."),
    manaPerTurn: optional(amount(-MAX_AMOUNT), "Mana regained at the end of each turn. Negative to drain."),
    stuns: optional(v.boolean(), "The bearer can neither attack nor use abilities."),
    modifiers: modifiers(),
    description: description(),
  });
  const onlyStacksHaveMore = [
    { properties: { repeat: { const: "stack" } } },
    { properties: { maxStacks: { const: 1 } } },
  ];
  return withRule(shape, { anyOf: onlyStacksHaveMore });
};

export const ability = <Amount, Effect extends v.GenericSchema>(
  amount: AmountShape<Amount>,
  effect: Effect,
) => {
  const shape = object({
    name: name(),
    manaCost: required(whole(), "The mana that one use spends."),
    cooldown: optional(whole(), "The user's turns that must end before the next use. 1 is once a turn."),
    cures: optional(list(name()), "Effects that it ends on the target."),
    damage: optional(
      number(),
      "A blow of this much, plus half the user's intelligence. For a formula, use power.",
    ),
    power: optional(amount(0), "A blow of exactly this much, in place of damage. Defense still counts."),
    heal: optional(amount(0), "Health that the target regains."),
    revives: optional(v.boolean(), "Brings a defeated target back, with heal for health."),
    effects: optional(list(effect), "Effects that it applies to the target."),
    description: description(),
  });
  return withRule(shape, { not: { allOf: [has("damage"), has("power")] } });
};
