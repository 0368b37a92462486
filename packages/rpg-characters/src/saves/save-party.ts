import type { Ability } from "../ability.js";
import type { Character } from "../character.js";
import { isBuiltIn } from "../content/built-in.js";
import { type Catalog, type ContentOptions, catalogOf, Index } from "../content/content.js";
import { MAX_PARTY, MAX_TEXT_LENGTH } from "../errors/limits.js";
import { requireAtMost, requireIterable, requireName, requireShort } from "../errors/require.js";
import { requireNoHidingField, stateOf } from "../parts/state.js";
import { quote } from "../text/wording.js";
import { type EffectOptions, optionsOf } from "../values/effect.js";
import type { Item } from "../values/item.js";
import { STATS } from "../values/stat.js";
import { saveOwnState, unsavable } from "./own-state.js";
import { isAbilitySavedByName, isItemSavedByName, SAVE_MARK } from "./save-format.js";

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
  const file = { format: SAVE_MARK, version: saved.some(needsVersion2) ? 2 : 1, characters: saved };
  return requireShort(`${JSON.stringify(file, null, 2)}\n`, MAX_TEXT_LENGTH, "The save");
}

function keysByClass({ classes }: Catalog): Map<unknown, string> {
  return new Map([...classes.names()].map((key) => [classes.get(key), key]));
}

function saveCharacter(character: Character, keys: Map<unknown, string>) {
  const state = stateOf(character, "Each member of the party").snapshot();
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
    baseStats: state.baseStats,
    modifiers: state.modifiers.map(({ origin: _, ...modifier }) => modifier),
    equipment: saveEach(character, state.equipment, saveItem, "items"),
    effects: state.effects.map((stack) => ({ ...stack, turnsLeft: saveTurns(stack.turnsLeft) })),
    abilities: saveEach(character, state.abilities, saveAbility, "abilities"),
    cooldowns: Array.from(state.cooldowns, ([ability, turnsLeft]) => ({ ability, turnsLeft })),
    ...saveOwnState(character),
  };
}

const saveTurns = (turns: number) => (turns === Infinity ? "untilCured" : turns);

/** A save is written in the oldest version that can hold it. */
function needsVersion2({ baseStats, effects, abilities }: ReturnType<typeof saveCharacter>): boolean {
  const savedWhole = abilities.flatMap((one) => (one as { effects?: EffectOptions[] }).effects ?? []);
  const isNew = ({ turns, repeat, modifiers = [] }: EffectOptions) =>
    typeof turns === "string" ||
    repeat === "strongest" ||
    modifiers.some(({ stat }) => !STATS.includes(stat));
  return (
    Object.keys(baseStats).length > STATS.length ||
    effects.some(({ turnsLeft }) => turnsLeft === "untilCured") ||
    savedWhole.some(isNew)
  );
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
  throw unsavable(
    character,
    `its class inherits its title, so it would load as the class that it extends. Give it a name of its own: ${advice}.`,
  );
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
        `two of its ${kind} are named ${quote(saved)}, and a save keeps only their names. Rename one.`,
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
  const savedEffects = effects.map((effect) => ({
    name: effect.name,
    ...optionsOf(effect),
    turns: saveTurns(effect.turns),
  }));
  return {
    name,
    manaCost,
    damage,
    power,
    heal,
    ...withoutDefaults({ ...rest, effects: savedEffects.map(withoutDefaults) }),
  };
}

/** Drops each 0, `false`, empty text and empty list. */
function withoutDefaults(options: object): object {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value && value.length !== 0));
}
