import type { Ability } from "../ability.js";
import type { Encounter } from "../battles/encounter.js";
import type { Journey } from "../battles/journey.js";
import {
  type BattleRules,
  RULE_NAMES,
  requireRules,
  TURN_ORDERS,
  type TurnOrderKind,
} from "../battles/rules.js";
import type { Character } from "../character.js";
import {
  invalid,
  isRecord,
  requireCharacterClass,
  requireIterable,
  requireName,
  requireOneOf,
  requireOptions,
} from "../errors/require.js";
import { RpgError } from "../errors/rpg-error.js";
import { folded, quote } from "../text/wording.js";
import type { Effect } from "../values/effect.js";
import type { Item } from "../values/item.js";
import { requireOwnStats } from "../values/stat.js";
import { requireValue } from "../values/value.js";
import { mergeRenamed, presentNameIn, type Renamed } from "./renamed.js";

/** Any subclass of `Character` that can be made from a name alone. */
export type CharacterClass = new (name: string) => Character;

/** What scripts and saves can name: frozen, and each kind by name. */
export interface GameContent {
  readonly classes: Readonly<Record<string, CharacterClass>>;
  readonly abilities: Readonly<Record<string, Ability>>;
  readonly items: Readonly<Record<string, Item>>;
  readonly effects: Readonly<Record<string, Effect>>;
}

/** A character with nothing left abstract, so that TypeScript lets a class extend one of the content's. */
export interface ConcreteCharacter extends Character {
  classTitle(): string;
  attackPower(): number;
}

/** All that {@link loadContent} gives: with the definitions, what battles need. */
export interface FullContent extends GameContent {
  readonly classes: Readonly<Record<string, new (name: string) => ConcreteCharacter>>;
  /** The game's own stats, each with its default. */
  readonly stats: Readonly<Record<string, number>>;
  readonly rules: Partial<BattleRules>;
  /** By default `rounds`. */
  readonly turnOrder?: TurnOrderKind;
  /** What a side's bag can hold. Each is used as an ability that costs nothing. */
  readonly consumables: Readonly<Record<string, Ability>>;
  readonly encounters: Readonly<Record<string, Encounter>>;
  readonly journeys: Readonly<Record<string, Journey>>;
  /** The names of those of the game's own stats that are spent and regained in play, as mana is. */
  readonly resources?: readonly string[];
  /** What earlier versions of the game called things, so that their saves load. */
  readonly renamed?: Renamed;
  /** The file's free `data`, if it has any. */
  readonly data?: unknown;
}

/**
 * A {@link FullContent}, or any part of one written in code: `{ classes: { Paladin } }`. A class goes by its key, the
 * rest by their own names, in any letter case.
 */
export type ContentOptions = { readonly [Kind in keyof FullContent]?: FullContent[Kind] | undefined };

export const SINGULAR = {
  classes: "class",
  abilities: "ability",
  items: "item",
  effects: "effect",
  consumables: "consumable",
  encounters: "encounter",
  journeys: "journey",
} as const;

/** A kind of definition. */
export type Kind = keyof typeof SINGULAR;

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

  /** The name as it was defined. */
  spelling(name: string): string | undefined {
    return this.#entries.get(folded(name))?.[0];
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

export type Definitions = { readonly [Each in Kind]: Index<FullContent[Each][string]> };

export type Catalog = Definitions &
  Required<Pick<FullContent, "stats" | "resources" | "rules" | "renamed">> &
  Pick<ContentOptions, "turnOrder">;

/** Checks the content that a caller gave, and indexes it. */
export function catalogOf(content: ContentOptions = {}): Catalog {
  requireOptions(content, "The content", [
    ...(Object.keys(SINGULAR) as Kind[]),
    "stats",
    "resources",
    "rules",
    "turnOrder",
    "renamed",
    "data",
  ]);
  const { classes = {}, abilities = {}, items = {}, effects = {} } = content;
  const { consumables = {}, encounters = {}, stats = {}, rules = {}, renamed = {} } = content;
  const { journeys = {}, resources = [], turnOrder } = content;
  const abilityName = (value: Ability, what: string) => requireValue(value, what, "an Ability").name;
  return {
    classes: indexOf("classes", classes, (value, what, key) => requireCharacterClass(value, what) && key),
    abilities: indexOf("abilities", abilities, abilityName),
    items: indexOf("items", items, (value, what) => requireValue(value, what, "an Item").name),
    effects: indexOf("effects", effects, (value, what) => requireValue(value, what, "an Effect").name),
    consumables: indexOf("consumables", consumables, abilityName),
    encounters: indexOf("encounters", encounters, (value, what) =>
      requireName(value?.name, `${what}'s name`),
    ),
    journeys: indexOf("journeys", journeys, (value, what) => requireName(value?.name, `${what}'s name`)),
    stats: requireOwnStats(stats),
    resources: Array.from(requireIterable(resources, "The content's resources"), (name) =>
      requireName(name, "A resource"),
    ),
    rules: requireRules(rules, RULE_NAMES),
    turnOrder: turnOrder === undefined ? undefined : requireOneOf(turnOrder, "turnOrder", TURN_ORDERS),
    renamed: mergeRenamed({}, renamed),
  };
}

/**
 * Finds what a content now calls a name in a save: `null` if it was retired, `undefined` if it is unknown.
 * @throws {@link RpgError} `invalid-argument` or `duplicate-name`.
 */
export function presentNamesOf(
  content: ContentOptions | undefined,
): (kind: keyof Renamed, name: string) => string | null | undefined {
  const catalog = catalogOf(content);
  return presentNameIn(catalog.renamed, (kind) =>
    kind === "stats" ? Object.keys(catalog.stats) : catalog[kind].names(),
  );
}

function indexOf<Value>(
  kind: Kind,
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
