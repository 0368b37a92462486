export { Ability, type AbilityOptions } from "./ability.js";
export type { BattleContext } from "./battles/battle-context.js";
export type { Arrival, Encounter, EncounterMember } from "./battles/encounter.js";
export type { Expectations, Journey, Rest } from "./battles/journey.js";
export type { BattleRules, Blow, BlowRules, Rule, TurnOrderKind } from "./battles/rules.js";
export type { Recipients, Step, Summon } from "./battles/step.js";
export type { ForcedTactic, Tactic } from "./battles/tactic.js";
export {
  type AbilityTarget,
  type AbilityTraits,
  type ActionTraits,
  type AnyCharacterClass,
  type ClassTraits,
  dataOf,
  type EffectTraits,
  type LastingTraits,
  type Rewards,
  type Traits,
  traitsOf,
} from "./battles/traits.js";
export type { Moment, Occasion, Trigger } from "./battles/trigger.js";
export { type ClassTraitOptions, withTraits } from "./battles/with-traits.js";
export { Character } from "./character.js";
export type {
  CharacterClass,
  ConcreteCharacter,
  ContentOptions,
  FullContent,
  GameContent,
} from "./content/content.js";
export { type LoadContentOptions, loadContent } from "./content/load-content.js";
export type { Renamed } from "./content/renamed.js";
export { type FileFault, RpgError, type RpgErrorCode } from "./errors/rpg-error.js";
export { copyParty } from "./functions/copy-party.js";
export { createCharacter } from "./functions/create-character.js";
export { type AnyStatName, addStats, statOf } from "./functions/own-stats.js";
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
export type { Amounts, Condition, DynamicAmount } from "./values/amount.js";
export { type ActiveEffect, Effect, type EffectOptions } from "./values/effect.js";
export type {
  AbilityRefusal,
  CharacterEvent,
  CharacterEventData,
  CharacterEventType,
  CharacterListener,
  ListenerOptions,
} from "./values/events.js";
export { Item, type ItemOptions } from "./values/item.js";
export type { AppliedModifier, ModifierOptions, StatExplanation, StatModifier } from "./values/modifier.js";
export { type GameStats, Stat, type StatName, type StatOptions } from "./values/stat.js";
export type { Later } from "./values/value.js";
export { Warrior } from "./warrior.js";
