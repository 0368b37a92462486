import { Ability } from "../ability.js";
import type { Character } from "../character.js";
import { BUILT_IN_CLASSES } from "../content/built-in.js";
import {
  type Catalog,
  type ContentOptions,
  catalogOf,
  type GameContent,
  type Index,
  SINGULAR,
} from "../content/content.js";
import { messageOf } from "../errors/rpg-error.js";
import { Document } from "../json/document.js";
import { type CharacterState, stateOf } from "../parts/state.js";
import { quote } from "../text/wording.js";
import { Effect } from "../values/effect.js";
import { bySlot, Item } from "../values/item.js";
import { requireModifier } from "../values/modifier.js";
import { requireOwnStats, Stat } from "../values/stat.js";
import { loadOwnState } from "./own-state.js";
import {
  isAbilitySavedByName,
  isItemSavedByName,
  SAVE_FORMAT,
  SAVE_MARK,
  type SavedCharacter,
  saveSchema,
} from "./save-format.js";

/**
 * Makes new characters that play on exactly like those that {@link saveParty} was given, or throws and makes none.
 * @throws {@link RpgError} `bad-save` or `missing-content`, with `faults`; `newer-version`; `duplicate-name` within
 * `content`; `invalid-argument` or `limit-exceeded`.
 */
export function loadParty(text: string, content?: ContentOptions): Character[] {
  const catalog = catalogOf(content);
  const document = new Document(text, SAVE_FORMAT);
  if (document.data.format !== SAVE_MARK) {
    document.add(["format"], `This is not a saved party: a save has "format": ${quote(SAVE_MARK)}.`);
    document.throwIfFaulty();
  }
  const { characters } = document.parse(saveSchema(document.data.version));

  const reported = new Set<string>();
  const loaders = characters.map((saved, index) =>
    prepare(saved, catalog, (kind, name, ...path) => {
      const message = `The ${SINGULAR[kind]} ${quote(name)} is not in the content.`;
      if (!reported.has(message)) document.add(["characters", index, ...path], message);
      reported.add(message);
    }),
  );
  document.throwIfFaulty("missing-content", "The save needs content that was not given.");

  const party: Character[] = [];
  loaders.forEach((load, index) => {
    try {
      party.push(load());
    } catch (error) {
      document.add(["characters", index], messageOf(error));
    }
  });
  document.throwIfFaulty();
  return party;
}

type OnMissing = (kind: keyof GameContent, name: string, ...path: (string | number)[]) => void;

/** Finds all that a saved character names. If `onMissing` was never called, the result loads the character. */
function prepare(saved: SavedCharacter, catalog: Catalog, onMissing: OnMissing): () => Character {
  const Class = saved.builtIn
    ? Object.entries(BUILT_IN_CLASSES).find(([title]) => title === saved.class)?.[1]
    : catalog.classes.get(saved.class);
  const fresh = Class && new Class(saved.name);
  if (!fresh) onMissing("classes", saved.class, "class");

  const findItem = finder(fresh?.equipment ?? [], isItemSavedByName, catalog.items);
  const findAbility = finder(fresh?.abilities ?? [], isAbilitySavedByName, catalog.abilities);
  saved.equipment.forEach((item, index) => {
    if (typeof item === "string" && !findItem(item)) onMissing("items", item, "equipment", index);
  });
  saved.abilities.forEach((one, index) => {
    if (typeof one === "string" && !findAbility(one)) onMissing("abilities", one, "abilities", index);
  });

  return () => {
    const equipment = saved.equipment.map((item) =>
      typeof item === "string" ? findItem(item) : itemOf(item),
    );
    const abilities = saved.abilities.map((one) =>
      typeof one === "string" ? findAbility(one) : abilityOf(one),
    );
    stateOf(fresh as Character).stats.add(catalog.stats);
    return restore(fresh as Character, saved, equipment as Item[], abilities as Ability[]);
  };
}

/**
 * What a constructor gives its character needs no listing in the content. It goes before the content's value of the
 * same name, unless it would have been saved whole.
 */
function finder<Value extends { name: string }>(
  given: readonly Value[],
  isSavedByName: (value: Value) => boolean,
  content: Index<Value>,
) {
  const firstByName = (values: readonly Value[]) =>
    new Map(values.toReversed().map((value) => [value.name, value]));
  const [savedByName, all] = [firstByName(given.filter(isSavedByName)), firstByName(given)];
  return (name: string) => savedByName.get(name) ?? content.get(name) ?? all.get(name);
}

type Definition<Key extends "equipment" | "abilities"> = Exclude<SavedCharacter[Key][number], string>;

const loadTurns = (turns: number | "untilCured") => (turns === "untilCured" ? Infinity : turns);

const itemOf = ({ name, ...options }: Definition<"equipment">) => new Item(name, options);

function abilityOf({ name, manaCost, effects: saved = [], ...options }: Definition<"abilities">): Ability {
  const effects = saved.map(
    ({ name, turns, ...effect }) => new Effect(name, { ...effect, turns: loadTurns(turns) }),
  );
  return new Ability(name, manaCost, { ...options, effects });
}

/** Replaces all that a fresh character's constructor did, its listeners apart. */
function restore(
  character: Character,
  saved: SavedCharacter,
  equipment: Item[],
  abilities: Ability[],
): Character {
  const state = stateOf(character);
  requireOwnStats(
    Object.fromEntries(Object.entries(saved.baseStats).filter(([stat]) => !Object.hasOwn(Stat, stat))),
  );
  state.restore({
    uncutHealth: 0,
    uncutMana: 0,
    ...saved,
    modifiers: saved.modifiers.map(({ source, ...modifier }) => ({
      source,
      ...requireModifier(modifier),
      origin: "modifier",
    })),
    equipment: Object.freeze(equipment.sort(bySlot)),
    effects: saved.effects.map(({ modifiers = [], ...effect }) =>
      Object.freeze({
        ...effect,
        turnsLeft: loadTurns(effect.turnsLeft),
        modifiers: Object.freeze(modifiers.map(requireModifier)),
      }),
    ),
    abilities,
    cooldowns: new Map(saved.cooldowns.map(({ ability, turnsLeft }) => [ability, turnsLeft])),
  });
  requireReachable(state, saved);
  loadOwnState(character, saved);
  return character;
}

/** Refuses what no play can lead to. */
function requireReachable(
  { equipment, effects, abilities, stats }: CharacterState,
  saved: SavedCharacter,
): void {
  for (const source of [stats, ...equipment.list, ...effects.list]) stats.requireAll(source);
  const clash = equipment.list.find((item, index, items) => item.slot === items[index + 1]?.slot);
  if (clash) throw new Error(`Two items fill the slot ${quote(clash.slot)}.`);
  if (abilities.cooldowns.size < saved.cooldowns.length) throw new Error("An ability has two cooldowns.");
  if (saved.health === 0 && (saved.effects.length > 0 || saved.uncutHealth)) {
    throw new Error('Its health is 0, and a defeated character cannot have "effects" or "uncutHealth".');
  }
  // An item from content may have been weakened since the save. Its wearer then just loses the excess.
  if (saved.equipment.some((item) => typeof item === "string")) return;
  const { maxHealth, maxMana } = stats.values;
  if (saved.health > maxHealth) throw new Error(`Its health is over the maximum, ${maxHealth}.`);
  if (saved.mana > maxMana) throw new Error(`Its mana is over the maximum, ${maxMana}.`);
}
