import type { Ability } from "../ability.js";
import { isBuiltIn } from "../built-in.js";
import type { Character } from "../character.js";
import { type Catalog, type ContentOptions, catalogOf, Index } from "../content/content.js";
import { optionsOf } from "../effect.js";
import type { Item } from "../item.js";
import { MAX_PARTY, MAX_TEXT_LENGTH } from "../limits.js";
import { requireNoHidingField, stateOf } from "../play/state.js";
import { requireAtMost, requireIterable, requireName } from "../require.js";
import { quote } from "../text.js";
import { isAbilitySavedByName, isItemSavedByName } from "./by-name.js";
import { saveOwnState, unsavable } from "./own-state.js";
import { SAVE_FORMAT, SAVE_MARK } from "./save-schema.js";

/**
 * The whole state of some characters as JSON text, listeners apart. A class is saved under its key in `content`,
 * or else under its title. {@link loadParty} needs it again, with any ability or item that is more than plain data.
 * For a subclass without `saveState`, this calls the constructor too, to see what loading will start from.
 * @throws {@link RpgError} `unsavable` rather than write a save that would load as something else; `duplicate-name`
 * within `content`; `invalid-argument` or `limit-exceeded`.
 */
export function saveParty(characters: Iterable<Character>, content?: ContentOptions): string {
  const party = [...requireIterable(characters, "A party")];
  requireAtMost(party.length, MAX_PARTY, "characters in a party");
  const keys = keysByClass(catalogOf(content));
  const saved = party.map((character) => saveCharacter(character, keys));
  requireDistinctClasses(party, saved);
  const text = JSON.stringify(
    { format: SAVE_MARK, version: SAVE_FORMAT.version, characters: saved },
    null,
    2,
  );
  requireAtMost(text.length + 1, MAX_TEXT_LENGTH, "characters in a save");
  return `${text}\n`;
}

function keysByClass({ classes }: Catalog): Map<unknown, string> {
  return new Map([...classes.names()].map((key) => [classes.get(key), key]));
}

function saveCharacter(character: Character, keys: Map<unknown, string>) {
  const state = stateOf(character, "Each of the party");
  requireNoHidingField(character);
  const { name, level, experience, health, mana, uncutHealth, uncutMana } = state;
  const builtIn = isBuiltIn(character);
  return {
    name,
    class: (builtIn ? undefined : keys.get(character.constructor)) ?? titleOf(character),
    builtIn,
    level,
    experience,
    health,
    mana,
    ...(uncutHealth > 0 && { uncutHealth }),
    ...(uncutMana > 0 && { uncutMana }),
    baseStats: state.base,
    modifiers: state.modifiers.map(({ origin: _, ...modifier }) => modifier),
    equipment: saveEach(character, state.equipment, saveItem, "items"),
    effects: state.effects,
    abilities: saveEach(character, state.abilities, saveAbility, "abilities"),
    cooldowns: Array.from(state.cooldowns, ([ability, turnsLeft]) => ({ ability, turnsLeft })),
    ...saveOwnState(character),
  };
}

/** Loading finds one class for a name, in any letter case. */
function requireDistinctClasses(party: Character[], saved: { class: string; builtIn: boolean }[]): void {
  const classes = new Index<unknown>();
  party.forEach((character, index) => {
    const { class: name, builtIn } = saved[index];
    if (builtIn) return;
    if ((classes.get(name) ?? character.constructor) !== character.constructor) {
      const advice = "Give each a key of its own in the content's classes";
      throw unsavable(character, `another class of the party is also named ${quote(name)}. ${advice}.`);
    }
    classes.set(name, character.constructor);
  });
}

function titleOf(character: Character): string {
  if ([character, Object.getPrototypeOf(character)].some((owner) => Object.hasOwn(owner, "classTitle"))) {
    return requireName(character.classTitle(), "A class title");
  }
  const advice = `saveParty(party, { classes: { ${character.constructor.name || "MyClass"} } })`;
  throw unsavable(character, `its class has the title of the class that it extends. Name it: ${advice}.`);
}

/** Loading finds one value for a name, so two that are saved as the same name would come back as one. */
function saveEach<Value>(
  character: Character,
  values: readonly Value[],
  save: (value: Value) => string | object,
  kind: string,
): (string | object)[] {
  const named = new Map<string, Value>();
  return values.map((value) => {
    const saved = save(value);
    if (typeof saved !== "string") return saved;
    if ((named.get(saved) ?? value) !== value) {
      throw unsavable(
        character,
        `two of its ${kind} are named ${quote(saved)}, and are saved by name alone.`,
      );
    }
    named.set(saved, value);
    return saved;
  });
}

function saveItem(item: Item) {
  return isItemSavedByName(item) ? item.name : withoutDefaults(item);
}

function saveAbility(ability: Ability) {
  const { abilityName: name, manaCost, damage, power, heal, effects, ...rest } = ability;
  if (isAbilitySavedByName(ability)) return name;
  const savedEffects = effects.map((effect) => withoutDefaults({ name: effect.name, ...optionsOf(effect) }));
  return { name, manaCost, damage, power, heal, ...withoutDefaults({ ...rest, effects: savedEffects }) };
}

/** Drops each 0, `false`, empty text and empty list. */
function withoutDefaults(options: object): object {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value && value.length !== 0));
}
