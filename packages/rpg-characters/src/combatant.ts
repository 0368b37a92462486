import type { Character } from "./character.js";
import { Creature } from "./creature.js";
import type { ActiveEffect, Effect } from "./effect.js";
import type { Item } from "./item.js";
import type { ModifierOptions, StatExplanation } from "./modifier.js";
import { applyEffect, endTurn, removeEffect } from "./play/effects.js";
import { equip, unequip } from "./play/equipment.js";
import { gainExperience } from "./play/levels.js";
import { stateOf } from "./play/state.js";
import { addModifier, explainStat, removeModifiers, setBase } from "./play/stats.js";
import { isUnaffected, regainHealth } from "./play/vitals.js";
import { requireName, requireNumber } from "./require.js";
import { type CharacterSheet, characterSheet } from "./sheet.js";
import { lowest, requireStat, requireStatValue, type Stat, type StatOptions } from "./stat.js";

/** What a `Character` has besides its blows and abilities: healing, modifiers, equipment, effects, experience. */
export abstract class Combatant extends Creature {
  /** Gives the health regained, which stops at the maximum. The defeated regain none. */
  heal(amount: number): number {
    const state = stateOf(this);
    const wanted = requireNumber(amount, "Healing");
    if (isUnaffected(state, "healing")) return 0;
    const regained = regainHealth(state, wanted);
    state.events?.deliver();
    return regained;
  }

  /** Brings a defeated character back with `health`, 1 at least. Gives `false` for a living one. */
  revive(health: number = this.maxHealth): boolean {
    requireNumber(health, "health");
    if (this.health > 0) return false;
    this.health = Math.max(1, health);
    return true;
  }

  /** Changes a stat until `removeModifiers(source)`. One source may have several modifiers. */
  addModifier(source: string, modifier: ModifierOptions): void {
    addModifier(stateOf(this), source, modifier);
  }

  /** Removes what `addModifier` added under this name, and tells whether there was any. */
  removeModifiers(source: string): boolean {
    return removeModifiers(stateOf(this), source);
  }

  /** Sets a stat's value before its modifiers. Assigning to the stat would move that by a difference instead. */
  setBaseStat(stat: Stat, value: number): void {
    setBase(stateOf(this), requireStat(stat), requireStatValue(stat, value, lowest(stat)));
  }

  /** A stat's base, then each modifier with its source. */
  explainStat(stat: Stat): StatExplanation {
    return explainStat(stateOf(this), stat);
  }

  /** What is worn, sorted by slot. */
  get equipment(): readonly Item[] {
    return stateOf(this).equipment;
  }

  /** Puts an item in its slot, and gives back the one that was there. */
  equip(item: Item): Item | undefined {
    return equip(stateOf(this), item);
  }

  /** Empties a slot, and gives back what was in it. */
  unequip(slot: string): Item | undefined {
    return unequip(stateOf(this), slot);
  }

  /** One entry a stack, the oldest first. A defeat ends them all. */
  get effects(): readonly ActiveEffect[] {
    return stateOf(this).effects;
  }

  /** `user` is whose stats the effect's amounts read. Gives `false` for the defeated, who take no effect. */
  applyEffect(this: Character, effect: Effect, user: Character = this): boolean {
    return applyEffect(this, effect, user);
  }

  /** Ends every stack of the effect with this name, and tells whether there was any. */
  removeEffect(name: string): boolean {
    return removeEffect(stateOf(this), name);
  }

  /** Whether an effect keeps the character from attacking and from using abilities. */
  isStunned(): boolean {
    return this.$state.stunned;
  }

  /** The turns until the ability with this name can be used again: 0 when it is ready. */
  cooldownOf(name: string): number {
    return stateOf(this).cooldowns.get(requireName(name, "An ability's name")) ?? 0;
  }

  /** Each effect acts, the oldest first. Then effects and cooldowns lose a turn. */
  endTurn(): void {
    endTurn(stateOf(this));
  }

  /** The points earned toward the next level. Each level that they give spends its share. */
  get experience(): number {
    return stateOf(this).experience;
  }

  /** Calls `levelUp()` for each level that the points pay for, and gives how many. The defeated gain none. */
  gainExperience(this: Character, points: number): number {
    return gainExperience(this, points);
  }

  /** The points from `level` to the next. Override it for another curve; `Infinity` makes a level the last. */
  experienceCurve(level: number): number {
    return 100 * level;
  }

  /** Its {@link characterSheet}, for logs and messages. Nothing loads that: {@link saveParty} keeps a character. */
  toJSON(this: Character): CharacterSheet {
    return characterSheet(this);
  }

  /** Override it to replace some of the usual gains on reaching `level`. */
  growth?(level: number): StatOptions;

  /** What a save keeps of a subclass, as JSON data. Without this method, it keeps the public fields. */
  saveState?(): unknown;

  /** Takes back what `saveState` gave, once the rest of the character is loaded. Throw to refuse it. */
  loadState?(state: unknown): void;
}
