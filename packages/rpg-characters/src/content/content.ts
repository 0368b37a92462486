import type { Ability } from "../ability.js";
import type { Character } from "../character.js";
import { invalid, isRecord, requireOptions } from "../errors/require.js";
import { RpgError } from "../errors/rpg-error.js";
import { folded, quote } from "../text/wording.js";
import type { Effect } from "../values/effect.js";
import type { Item } from "../values/item.js";
import { requireValue } from "../values/value.js";

/** Any subclass of `Character` that can be made from a name alone. */
export type CharacterClass = new (name: string) => Character;

/** What scripts and saves can name, as {@link loadContent} gives it: frozen, and each kind by name. */
export interface GameContent {
  readonly classes: Readonly<Record<string, CharacterClass>>;
  readonly abilities: Readonly<Record<string, Ability>>;
  readonly items: Readonly<Record<string, Item>>;
  readonly effects: Readonly<Record<string, Effect>>;
}

/**
 * A {@link GameContent}, or any part of one written in code: `{ classes: { Paladin } }`. A class goes by its key, the
 * rest by their own names, in any letter case.
 */
export type ContentOptions = { readonly [Kind in keyof GameContent]?: GameContent[Kind] | undefined };

export const SINGULAR = { classes: "class", abilities: "ability", items: "item", effects: "effect" } as const;

/** Values by name, however the name is typed. */
export class Index<Value> {
  readonly #entries = new Map<string, [name: string, value: Value]>();

  get(name: string): Value | undefined {
    return this.#entries.get(folded(name))?.[1];
  }

  /** For a name that has been checked. */
  known(name: string): Value {
    return this.get(name) as Value;
  }

  set(name: string, value: Value): void {
    this.#entries.set(folded(name), [name, value]);
  }

  *names(): Generator<string> {
    for (const [name] of this.#entries.values()) yield name;
  }

  /** Frozen and without a prototype, so that `constructor` is a name like another. */
  toRecord(): Readonly<Record<string, Value>> {
    return Object.freeze(Object.setPrototypeOf(Object.fromEntries(this.#entries.values()), null));
  }
}

export type Catalog = { readonly [Kind in keyof GameContent]: Index<GameContent[Kind][string]> };

/** Checks the content that a caller gave, and indexes it. */
export function catalogOf(content: ContentOptions = {}): Catalog {
  requireOptions(content, "The content", ["classes", "abilities", "items", "effects"]);
  const { classes = {}, abilities = {}, items = {}, effects = {} } = content;
  return {
    classes: indexOf("classes", classes, (value, what, key) => {
      if (typeof value?.prototype?.takeDamage === "function") return key;
      throw invalid(what, "a class that extends Character", value);
    }),
    abilities: indexOf("abilities", abilities, (value, what) => requireValue(value, what, "an Ability").name),
    items: indexOf("items", items, (value, what) => requireValue(value, what, "an Item").name),
    effects: indexOf("effects", effects, (value, what) => requireValue(value, what, "an Effect").name),
  };
}

function indexOf<Value>(
  kind: keyof GameContent,
  record: Readonly<Record<string, Value>>,
  nameOf: (value: Value, what: string, key: string) => string,
): Index<Value> {
  if (!isRecord(record))
    throw invalid(`The content's ${kind}`, "an object, with a name for each key", record);
  const index = new Index<Value>();
  for (const [key, value] of Object.entries(record)) {
    const name = nameOf(value, `The entry ${quote(key)} of ${kind}`, key);
    if ((index.get(name) ?? value) !== value) {
      throw new RpgError("duplicate-name", `Two of the ${kind} are named ${quote(name)}.`);
    }
    index.set(name, value);
  }
  return index;
}
