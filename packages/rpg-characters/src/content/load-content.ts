import { Ability } from "../ability.js";
import { Document } from "../json/document.js";
import { quote } from "../text/wording.js";
import type { DynamicAmount } from "../values/amount.js";
import { Effect } from "../values/effect.js";
import { Item } from "../values/item.js";
import { BUILT_IN_CLASSES } from "./built-in.js";
import { checkMeaning } from "./check-meaning.js";
import { type ContentOptions, catalogOf, type GameContent } from "./content.js";
import { CONTENT_FORMAT, contentSchema } from "./content-schema.js";
import { defineClass, withLevelling } from "./define-class.js";
import { toFunction } from "./formula.js";

// A save keeps only the name of a subclass's instance, so a rebalanced file reaches the parties saved before it.
class ContentAbility extends Ability {}
class ContentItem extends Item {}

/**
 * Reads a content file, and compiles its formulas. The file may refer to what is in `base`, from code or from
 * another file, and the result holds both.
 * @throws {@link RpgError} `bad-content` with every fault in `faults`; `newer-version`; `duplicate-name` within
 * `base`; `invalid-argument` or `limit-exceeded`.
 */
export function loadContent(text: string, base?: ContentOptions): GameContent {
  const catalog = catalogOf(base);
  const document = new Document(text, CONTENT_FORMAT);
  checkMeaning(document, catalog);
  const { effects = [], items = [], abilities = [], classes = [], ...file } = document.parse(contentSchema());

  for (const { name, ...options } of effects) {
    const amounts = compiled(name, options, ["damagePerTurn", "healPerTurn", "manaPerTurn"]);
    catalog.effects.set(name, new Effect(name, amounts));
  }
  for (const { name, ...options } of items) {
    catalog.items.set(name, Object.freeze(new ContentItem(name, options)));
  }
  for (const { name, manaCost, effects = [], cures = [], ...options } of abilities) {
    const ability = new ContentAbility(name, manaCost, {
      ...compiled(name, options, ["power", "heal"]),
      effects: effects.map((effect) => catalog.effects.known(effect)),
      cures: cures.map((effect) => catalog.effects.known(effect).name),
    });
    catalog.abilities.set(name, Object.freeze(ability));
  }
  for (const definition of classes) {
    catalog.classes.set(definition.name, defineClass({ ...file, ...definition }, catalog));
  }
  if (file.experienceCurve !== undefined || file.maxLevel !== undefined) {
    for (const [name, BuiltIn] of Object.entries(BUILT_IN_CLASSES)) {
      if (!catalog.classes.get(name)) catalog.classes.set(name, withLevelling(BuiltIn, { ...file, name }));
    }
  }

  return Object.freeze({
    classes: catalog.classes.toRecord(),
    abilities: catalog.abilities.toRecord(),
    items: catalog.items.toRecord(),
    effects: catalog.effects.toRecord(),
  });
}

/** `options`, with a function in place of each formula under `keys`. */
function compiled<Options extends object, Key extends keyof Options & string>(
  name: string,
  options: Options,
  keys: Key[],
): Omit<Options, Key> & Partial<Record<Key, DynamicAmount>> {
  const functions = keys.flatMap((key) => {
    const source = options[key];
    return typeof source === "string" ? [[key, toFunction(source, `${key} of ${quote(name)}`)]] : [];
  });
  return { ...options, ...Object.fromEntries(functions) };
}
