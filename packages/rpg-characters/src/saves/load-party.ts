import { BUILT_IN_CLASSES } from "../built-in.js";
import type { Character } from "../character.js";
import {
  type Catalog,
  type CharacterClass,
  type ContentOptions,
  catalogOf,
  type GameContent,
  type Index,
  SINGULAR,
} from "../content/content.js";
import { Document } from "../json/document.js";
import { quote } from "../text.js";
import { isAbilitySavedByName, isItemSavedByName } from "./by-name.js";
import { type Finder, restore } from "./restore.js";
import { SAVE_FORMAT, SAVE_MARK, type SavedCharacter, saveSchema } from "./save-schema.js";

/**
 * Makes new characters that play on exactly like those that {@link saveParty} was given, or throws and makes none.
 * @throws {@link RpgError} `bad-save` or `missing-content`, with `faults`; `newer-version`; `duplicate-name` within
 * `content`; `invalid-argument` or `limit-exceeded`.
 */
export function loadParty(text: string, content?: ContentOptions): Character[] {
  const catalog = catalogOf(content);
  const document = new Document(text, SAVE_FORMAT);
  if (document.data.format !== SAVE_MARK) {
    document.add(["format"], `This is not a saved party, whose "format" is ${quote(SAVE_MARK)}.`);
    document.throwIfFaulty();
  }
  const { characters } = document.parse(saveSchema());

  const reported = new Set<string>();
  const found = characters.map((saved, index) =>
    gather(saved, catalog, (kind, name, ...path) => {
      const message = `The ${SINGULAR[kind]} ${quote(name)} is not in the content.`;
      if (!reported.has(message)) document.add(["characters", index, ...path], message);
      reported.add(message);
    }),
  );
  document.throwIfFaulty("missing-content", "The save needs content that was not given.");

  const party = characters.flatMap((saved, index) => {
    const { character, find } = found[index];
    try {
      return [restore(character as Character, saved, find)];
    } catch (error) {
      document.add(["characters", index], error instanceof Error ? error.message : String(error));
      return [];
    }
  });
  document.throwIfFaulty();
  return party;
}

type Missing = (kind: keyof GameContent, name: string, ...path: (string | number)[]) => void;

/** Makes a fresh character of the saved class, and tells `missing` of each name that cannot be found. */
function gather(saved: SavedCharacter, catalog: Catalog, missing: Missing) {
  const Class = classOf(saved, catalog);
  const character = Class && new Class(saved.name);
  if (!character) missing("classes", saved.class, "class");

  // What a constructor gives its character needs no listing in the content.
  const { abilities = [], equipment = [] } = character ?? {};
  const find: Finder = {
    ability: (name) => named(name, abilities, isAbilitySavedByName, catalog.abilities),
    item: (name) => named(name, equipment, isItemSavedByName, catalog.items),
  };
  saved.equipment.forEach((item, index) => {
    if (typeof item === "string" && !find.item(item)) missing("items", item, "equipment", index);
  });
  saved.abilities.forEach((ability, index) => {
    if (typeof ability === "string" && !find.ability(ability))
      missing("abilities", ability, "abilities", index);
  });
  return { character, find };
}

/** A constructor's value goes before the content's, unless it would have been saved whole. */
function named<Value extends { name: string }>(
  name: string,
  given: readonly Value[],
  isSavedByName: (value: Value) => boolean,
  content: Index<Value>,
): Value | undefined {
  const own = given.filter((value) => value.name === name);
  return own.find(isSavedByName) ?? content.get(name) ?? own[0];
}

function classOf({ builtIn, class: name }: SavedCharacter, catalog: Catalog): CharacterClass | undefined {
  if (!builtIn) return catalog.classes.get(name);
  return Object.entries(BUILT_IN_CLASSES).find(([title]) => title === name)?.[1];
}
