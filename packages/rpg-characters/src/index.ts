export { Ability, type AbilityOptions } from "./ability.js";
export { Character } from "./character.js";
export type { CharacterClass, ContentOptions, GameContent } from "./content/content.js";
export { loadContent } from "./content/load-content.js";
export { type FileFault, RpgError, type RpgErrorCode } from "./errors/rpg-error.js";
export { Mage } from "./mage.js";
export { Rogue } from "./rogue.js";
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
export { describeEvent, narrate } from "./text/describe-event.js";
export { type CharacterSheet, characterSheet, describeCharacter } from "./text/sheet.js";
export type { DynamicAmount } from "./values/amount.js";
export { type ActiveEffect, Effect, type EffectOptions } from "./values/effect.js";
export type {
  AbilityRefusal,
  CharacterEvent,
  CharacterEventData,
  CharacterEventType,
  CharacterListener,
} from "./values/events.js";
export { Item, type ItemOptions } from "./values/item.js";
export type { AppliedModifier, ModifierOptions, StatExplanation, StatModifier } from "./values/modifier.js";
export { Stat, type StatOptions } from "./values/stat.js";
export { Warrior } from "./warrior.js";
