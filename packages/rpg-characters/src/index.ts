export { Ability } from "./ability.js";
export type { AbilityOptions } from "./ability-options.js";
export type { DynamicAmount } from "./amount.js";
export { Character } from "./character.js";
export type { CharacterClass, ContentOptions, GameContent } from "./content/content.js";
export { loadContent } from "./content/load-content.js";
export { describeEvent } from "./describe-event.js";
export { type ActiveEffect, Effect, type EffectOptions } from "./effect.js";
export type {
  AbilityRefusal,
  CharacterEvent,
  CharacterEventData,
  CharacterEventType,
  CharacterListener,
} from "./events.js";
export { Item, type ItemOptions } from "./item.js";
export { Mage } from "./mage.js";
export type { AppliedModifier, ModifierOptions, StatExplanation, StatModifier } from "./modifier.js";
export { narrate } from "./narrate.js";
export { Rogue } from "./rogue.js";
export { type FileFault, RpgError, type RpgErrorCode } from "./rpg-error.js";
export { loadParty } from "./saves/load-party.js";
export { saveParty } from "./saves/save-party.js";
export type { ScriptCommandEvent } from "./script/commands.js";
export {
  runScript,
  type ScriptEvent,
  type ScriptOptions,
  type ScriptRun,
  type ScriptStep,
} from "./script/run-script.js";
export { type CharacterSheet, characterSheet, describeCharacter } from "./sheet.js";
export { Stat, type StatOptions } from "./stat.js";
export { Warrior } from "./warrior.js";
