import { Ability } from "../ability.js";
import { givenTraitsOf } from "../battles/traits.js";
import type { Character } from "../character.js";
import { BUILT_IN_CLASSES } from "../content/built-in.js";
import { classContentOf, unlocksLackedBy } from "../content/class-content.js";
import {
  type Catalog,
  type ContentOptions,
  catalogOf,
  type Index,
  presentNamesOf,
  SINGULAR,
} from "../content/content.js";
import type { PresentName, RenamedKind } from "../content/renamed.js";
import { messageOf } from "../errors/rpg-error.js";
import { Document } from "../json/document.js";
import type { Path } from "../json/scan-json.js";
import { type CharacterState, stateOf } from "../parts/state.js";
import { quote } from "../text/wording.js";
import { Effect } from "../values/effect.js";
import { bySlot, Item } from "../values/item.js";
import { requireModifier } from "../values/modifier.js";
import { requireOwnStats, Stat } from "../values/stat.js";
import { loadOwnState } from "./own-fields.js";
import { withPresentNames } from "./present-names.js";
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
 * Where the content has changed since, they follow it, its `renamed` and its unlocks included. Health and mana are cut to a
 * maximum that is now lower, and an item that has moved to a slot that is taken stays on beside the other.
 *
 * Each is made by `new Class(name)`, and sends no event. A field that the class has gained since keeps the constructor's value,
 * and two fields that shared an object get one each.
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
  const { characters, fromContent } = document.parse(saveSchema());

  const presentName = presentNamesOf(content);
  const reported = new Set<string>();
  const onMissing: OnMissing = (kind, name, ...path) => {
    const ofCode = kind === "stats" ? ' If your code adds it, list it in the content\'s "stats".' : "";
    const advice =
      content &&
      ` If it has a new name, write "renamed": { "${kind}": { ${quote(name)}: "NEW NAME" } } there${kind === "classes" ? "" : ", or null for the new name if it was retired"}.${ofCode}`;
    const message = `The ${kind === "stats" ? "stat" : SINGULAR[kind]} ${quote(name)} is not in the content.`;
    if (!reported.has(message)) document.add(path, message, () => (reported.size > 3 ? "" : (advice ?? "")));
    reported.add(message);
  };
  for (const kind of ["stats", "effects"] as const) {
    fromContent?.[kind].forEach((name, index) => {
      if (presentName(kind, name) === undefined) onMissing(kind, name, "fromContent", kind, index);
    });
  }
  const loaders = characters.map((saved, index) =>
    prepare(
      saved,
      { catalog, presentName, listsItsNeeds: fromContent !== undefined },
      (kind, name, ...path) => onMissing(kind, name, "characters", index, ...path),
    ),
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

type OnMissing = (kind: RenamedKind, name: string, ...path: Path) => void;

interface Game {
  readonly catalog: Catalog;
  readonly presentName: PresentName;
  /** Saves before version 3 do not say which of their stats and effects came from the content. */
  readonly listsItsNeeds: boolean;
}

/** Finds all that a saved character names. If `onMissing` was never called, the result loads the character. */
function prepare(asSaved: SavedCharacter, game: Game, onMissing: OnMissing): () => Character {
  const { catalog, presentName } = game;
  const saved = withPresentNames(asSaved, presentName);
  const Class = saved.builtIn
    ? Object.entries(BUILT_IN_CLASSES).find(([title]) => title === saved.class)?.[1]
    : catalog.classes.get(presentName("classes", saved.class) ?? saved.class);
  const fresh = Class && new Class(saved.name);
  if (!fresh) onMissing("classes", saved.class, "class");

  // A class of the content has all its stats. So one that it has gained, beside one that it has lost, may be a renaming.
  if (
    !game.listsItsNeeds &&
    fresh &&
    classContentOf(fresh)?.stats.some((stat) => !(stat in saved.baseStats))
  ) {
    for (const stat of Object.keys(saved.baseStats))
      if (!(stat in stateOf(fresh).stats.base || stat in catalog.stats))
        onMissing("stats", stat, "baseStats", stat);
  }

  function found<Value>(kind: RenamedKind, key: string, find: (name: string) => Value | undefined) {
    return (name: string, index: number): Value[] => {
      const present = presentName(kind, name);
      const value = present === null ? null : (find(name) ?? find(present ?? name));
      if (value === undefined) onMissing(kind, name, key, index);
      return value ? [value] : [];
    };
  }
  const item = found("items", "equipment", finder(fresh?.equipment ?? [], isItemSavedByName, catalog.items));
  const ability = found(
    "abilities",
    "abilities",
    finder(fresh?.abilities ?? [], isAbilitySavedByName, catalog.abilities),
  );
  const equipment = saved.equipment.map((one, index) => (typeof one === "string" ? item(one, index) : one));
  const abilities = saved.abilities.map((one, index) =>
    typeof one === "string" ? ability(one, index) : one,
  );

  return () => {
    const character = fresh as Character;
    requireRenamedStats(asSaved, stateOf(character), game);
    const state = stateOf(character);
    state.stats.add(catalog.stats);
    const worn = equipment.flatMap((one) => (Array.isArray(one) ? one : itemOf(one)));
    restore(
      state,
      saved,
      worn,
      abilities.flatMap((one) => (Array.isArray(one) ? one : abilityOf(one))),
      catalog,
    );
    requireReachable(state, asSaved, Object.keys(catalog.renamed).length > 0);
    const skipped = saved.skippedUnlocks?.map((name) => presentName("abilities", name)) ?? [];
    const added = unlocksLackedBy(character).filter(({ name }) => !skipped.includes(name));
    if (added.length > 0) state.abilities.list = [...state.abilities.list, ...added];
    loadOwnState(character, saved);
    return character;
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

/** Two stats cannot become one, and content that is written in code has had no check of its new names. */
function requireRenamedStats(
  { baseStats }: SavedCharacter,
  { stats }: CharacterState,
  { catalog, presentName }: Game,
): void {
  const formerNames = new Map<string, string>();
  for (const stat of Object.keys(baseStats)) {
    const present = presentName("stats", stat) ?? stat;
    if (formerNames.has(present))
      throw new Error(
        `It has both ${quote(formerNames.get(present))} and ${quote(stat)}, which "renamed" makes one stat. Retire one of them.`,
      );
    if (present !== stat && !(present in stats.base || present in catalog.stats))
      throw new Error(
        `Its stat ${quote(stat)} is renamed to ${quote(present)}, which neither its class nor the content has.`,
      );
    formerNames.set(present, stat);
  }
}

/** Replaces all that a fresh character's constructor did, its listeners apart. */
function restore(
  state: CharacterState,
  saved: SavedCharacter,
  equipment: Item[],
  abilities: Ability[],
  catalog: Catalog,
): void {
  requireOwnStats(
    Object.fromEntries(Object.entries(saved.baseStats).filter(([stat]) => !Object.hasOwn(Stat, stat))),
  );
  state.restore({
    uncutHealth: 0,
    uncutMana: 0,
    ...saved,
    // A save may be older than a stat of the game's own, which then keeps its starting value.
    baseStats: { ...state.stats.base, ...saved.baseStats },
    modifiers: saved.modifiers.map(({ source, ...modifier }) => ({
      source,
      ...requireModifier(modifier),
      origin: "modifier",
    })),
    equipment: Object.freeze(equipment.sort(bySlot)),
    effects: saved.effects.map(({ modifiers = [], ...effect }) => ({
      ...effect,
      turnsLeft: loadTurns(effect.turnsLeft),
      modifiers: Object.freeze(modifiers.map(requireModifier)),
      absorbs: effect.absorbs ?? 0,
      ...originOf(catalog.effects.get(effect.name)),
    })),
    abilities,
    cooldowns: new Map(saved.cooldowns.map(({ ability, turnsLeft }) => [ability, turnsLeft])),
  });
}

/** A stack's amounts are saved, and its traits follow the content. */
const originOf = (effect: Effect | undefined) => ({
  fromContent: effect !== undefined,
  traits: effect && givenTraitsOf(effect),
});

/** Refuses what no play can lead to, whatever has changed in the content. */
function requireReachable(
  { equipment, effects, stats }: CharacterState,
  saved: SavedCharacter,
  hasRenamed: boolean,
): void {
  for (const source of [stats, ...equipment.list, ...effects.stacks]) stats.requireAll(source);
  // An item of the content may have moved to a slot that is taken. Both then stay on, until one is taken off.
  const places = saved.equipment.map((item) =>
    typeof item === "string" ? `wears ${quote(item)}` : `fills the slot ${quote(item.slot)}`,
  );
  const clash = places.find((place, index) => places.indexOf(place) < index);
  if (clash) throw new Error(`It ${clash} twice.`);
  if (new Set(saved.cooldowns.map(({ ability }) => ability)).size < saved.cooldowns.length)
    throw new Error("An ability has two cooldowns.");
  if (saved.health === 0 && (saved.effects.length > 0 || saved.uncutHealth)) {
    throw new Error('Its health is 0, and a defeated character cannot have "effects" or "uncutHealth".');
  }
  // An item or an effect of the content may have been weakened or retired. Its bearer then just loses the excess.
  if (hasRenamed || saved.equipment.some((item) => typeof item === "string")) return;
  const { maxHealth, maxMana } = stats.values;
  if (saved.health > maxHealth) throw new Error(`Its health is over the maximum, ${maxHealth}.`);
  if (saved.mana > maxMana) throw new Error(`Its mana is over the maximum, ${maxMana}.`);
}
