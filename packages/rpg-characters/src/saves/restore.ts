import { Ability } from "../ability.js";
import type { Character } from "../character.js";
import { Effect } from "../effect.js";
import { Item } from "../item.js";
import { requireModifier } from "../modifier.js";
import { sortedBySlot } from "../play/equipment.js";
import { type State, stateOf, updateQuiet } from "../play/state.js";
import { recalculate } from "../play/stats.js";
import { quote } from "../text.js";
import { loadOwnState } from "./own-state.js";
import type { SavedCharacter } from "./save-schema.js";

export interface Finder {
  ability(name: string): Ability | undefined;
  item(name: string): Item | undefined;
}

/** Replaces all that a fresh character's constructor did, its listeners apart. `find` knows every saved name. */
export function restore(character: Character, saved: SavedCharacter, find: Finder): Character {
  const state = stateOf(character);
  const { name, level, experience, health, mana, uncutHealth = 0, uncutMana = 0 } = saved;
  const { events } = state;
  Object.assign<State, Partial<State>>(state, {
    name,
    level,
    experience,
    health,
    mana,
    uncutHealth,
    uncutMana,
    base: saved.baseStats,
    modifiers: frozen(saved.modifiers, ({ source, ...modifier }) => ({
      source,
      ...requireModifier(modifier),
      origin: "modifier",
    })),
    equipment: sortedBySlot(saved.equipment.map((item) => itemOf(item, find))),
    effects: frozen(saved.effects, ({ modifiers = [], ...effect }) => ({
      ...effect,
      modifiers: frozen(modifiers, requireModifier),
    })),
    abilities: saved.abilities.map((ability) => abilityOf(ability, find)),
    abilitiesView: undefined,
    cooldowns: new Map(saved.cooldowns.map(({ ability, turnsLeft }) => [ability, turnsLeft])),
    // Loading is no news to the listeners that the constructor added.
    events: undefined,
  });
  recalculate(state);
  state.events = events;
  updateQuiet(state);
  requireReachable(state, saved);
  loadOwnState(character, saved);
  return character;
}

function frozen<From, To>(list: readonly From[], convert: (entry: From) => To): readonly Readonly<To>[] {
  return Object.freeze(list.map((entry) => Object.freeze(convert(entry))));
}

function itemOf(saved: SavedCharacter["equipment"][number], find: Finder): Item {
  if (typeof saved === "string") return find.item(saved) as Item;
  const { name, ...options } = saved;
  return new Item(name, options);
}

function abilityOf(saved: SavedCharacter["abilities"][number], find: Finder): Ability {
  if (typeof saved === "string") return find.ability(saved) as Ability;
  const { name, manaCost, effects = [], ...options } = saved;
  return new Ability(name, manaCost, {
    ...options,
    effects: effects.map(({ name, ...effect }) => new Effect(name, effect)),
  });
}

/** Refuses what no play can lead to. */
function requireReachable({ equipment, cooldowns, maxHealth, maxMana }: State, saved: SavedCharacter): void {
  const clash = equipment.find((item, index) => item.slot === equipment[index + 1]?.slot);
  if (clash) throw new Error(`Two items fill the slot ${quote(clash.slot)}.`);
  if (cooldowns.size < saved.cooldowns.length) throw new Error("An ability has two cooldowns.");
  if (saved.health === 0 && (saved.effects.length > 0 || saved.uncutHealth)) {
    throw new Error("A defeated character has no effects and no uncutHealth.");
  }
  // An item from content may have been weakened since the save. Its wearer then just loses the excess.
  if (saved.equipment.some((item) => typeof item === "string")) return;
  if (saved.health > maxHealth) throw new Error(`Its health is over the maximum, ${maxHealth}.`);
  if (saved.mana > maxMana) throw new Error(`Its mana is over the maximum, ${maxMana}.`);
}
