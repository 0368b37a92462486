import type { Ability } from "./ability.js";
import { MAX_AMOUNT } from "./errors/limits.js";
import { requireFunction, requireName, requireNumber, requireOneOf, requireWhole } from "./errors/require.js";
import { RpgError } from "./errors/rpg-error.js";
import { levelCost, levelsPaidFor } from "./parts/experience.js";
import { attachState, type CharacterState, STATE, stateOf } from "./parts/state.js";
import { cannotStrike, causeOfHealing, isOutOfBattle, strike, suffer } from "./resolver/blow.js";
import { giveEffect } from "./resolver/give-effect.js";
import { type CharacterSheet, characterSheet } from "./text/sheet.js";
import { tenths } from "./text/wording.js";
import type { ActiveEffect, Effect } from "./values/effect.js";
import {
  type AbilityRefusal,
  type CharacterEvent,
  type CharacterEventType,
  type CharacterListener,
  EVENT_TYPES,
  type ListenerOptions,
} from "./values/events.js";
import type { Item } from "./values/item.js";
import { type ModifierOptions, requireModifier, type StatExplanation } from "./values/modifier.js";
import { completeStats, lowest, requireStatValue, type StatName, type StatOptions } from "./values/stat.js";
import { requireValue } from "./values/value.js";

const START = { maxHealth: 100, maxMana: 50, strength: 10, intelligence: 10, agility: 10, defense: 5 };
const GROWTH = { maxHealth: 10, maxMana: 5, strength: 1, intelligence: 1, agility: 1, defense: 1 };

/**
 * A role-playing character. It prints nothing: listen to its events, or {@link narrate} it.
 *
 * Reading a stat gives its value under all modifiers. Assigning to one moves its base by the difference, so
 * `strength += 2` adds 2 to the base whatever the character wears.
 *
 * Deep equality, as in a test's `toEqual`, compares two characters by their whole state and their public fields, and
 * ignores listeners.
 * @throws {@link RpgError} from any member: `invalid-argument`, `limit-exceeded`, or `not-finite` or
 * `needs-battle` for a content formula.
 */
export abstract class Character {
  /** @internal */
  declare readonly [STATE]: CharacterState;

  /**
   * `stats` replaces some of the usual starting stats: 100 health, 50 mana, a defense of 5, and 10 for the other three.
   * Health and mana start full.
   */
  constructor(name: string, stats: StatOptions = {}) {
    if (new.target === Character) {
      throw new RpgError("invalid-argument", "Character is abstract. Use a class that extends Character.");
    }
    const base = completeStats(stats, START, lowest);
    attachState(this, requireName(name, "A character's name"), base);
  }

  /** The name of the class, as players read it. */
  abstract classTitle(): string;

  /** The force of a normal attack, before the target's defense. */
  abstract attackPower(): number;

  /** As given to the constructor. Events name a character by it. */
  get characterName(): string {
    return this[STATE].name;
  }

  /** `characterName`, under the name that abilities, items and effects use. */
  get name(): string {
    return this[STATE].name;
  }

  // Blows, health and mana

  /** Gives the damage dealt: 0 when stunned, or for a miss. Outside a battle, the defeated can attack and be attacked. */
  attack(target: Character): number {
    const state = stateOf(this);
    const other = stateOf(target, "The target");
    if (cannotStrike(state) || isOutOfBattle(other)) return 0;
    const power = requireNumber(this.attackPower(), "The result of attackPower()", -MAX_AMOUNT);
    if (state.effects.stunned) {
      state.events.emit({ type: "attackRefused", target: other.name, reason: "stunned" });
      return 0;
    }
    state.events.emit({ type: "attackMade", target: other.name });
    return strike(state, other, power);
  }

  /**
   * Loses `amount` less half the defense, and 1 at least, unless a battle's rules say otherwise. Gives that damage in
   * full, whatever health was left.
   */
  takeDamage(amount: number, attacker?: Character): number {
    const power = requireNumber(amount, "The damage", -MAX_AMOUNT);
    const damage = Math.max(1, power - this.defense * 0.5);
    return suffer(
      stateOf(this),
      power,
      damage,
      attacker === undefined ? undefined : stateOf(attacker, "The attacker"),
    );
  }

  /** Gives the health regained, which stops at the maximum. The defeated regain none. */
  heal(amount: number): number {
    const state = stateOf(this);
    const wanted = requireNumber(amount, "The healing");
    if (state.vitals.isUnaffectedBy("healing")) return 0;
    const regained = state.vitals.regainHealth(wanted, causeOfHealing(state));
    state.events.deliver();
    return regained;
  }

  /** Brings a defeated character back with `health`, 1 at least. Gives `false` for a living one. */
  revive(health: number = this.maxHealth): boolean {
    requireNumber(health, "health");
    if (this.health > 0) return false;
    this.health = Math.max(1, health);
    return true;
  }

  /** Whether its health is above 0. */
  isAlive(): boolean {
    return this.health > 0;
  }

  /**
   * Held between 0 and `maxHealth`, and 0 if it is below 1e-9, so that rounding leaves no one standing. Assigning to it can
   * defeat or revive.
   *
   * A higher maximum heals nothing, and a lower one cuts off the excess. Outside a battle, what a modifier has cut comes back
   * if the modifier goes before the turn ends or the health changes, so trying on equipment costs nothing. Mana does the same.
   */
  get health(): number {
    return this[STATE].vitals.health;
  }
  set health(value: number) {
    const { vitals, events } = stateOf(this);
    vitals.setHealth(requireNumber(value, "health", -MAX_AMOUNT));
    events.deliver();
  }

  /** A whole number, held between 0 and `maxMana`. */
  get mana(): number {
    return this[STATE].vitals.mana;
  }
  set mana(value: number) {
    const { vitals, events } = stateOf(this);
    vitals.setMana(requireWhole(value, "mana", -MAX_AMOUNT));
    events.deliver();
  }

  // Levels

  /** From 1. Assigning to it changes nothing else. */
  get level(): number {
    return this[STATE].level;
  }
  set level(value: number) {
    stateOf(this).level = requireWhole(value, "level", 1);
  }

  /**
   * Raises the stats and refills health and mana, which revives. Gives `NAME reached level N!`. An override should raise its
   * stats before it calls this one, and is not undone if this one throws.
   */
  levelUp(): string {
    const level = this.level + 1;
    const state = stateOf(this);
    const usual = { ...Object.fromEntries(state.stats.names.map((stat) => [stat, 0])), ...GROWTH };
    state.gainLevel(completeStats(this.growth?.(level) ?? {}, usual, () => 0));
    return `${this.characterName} reached level ${level}!`;
  }

  /** Override it to replace some of the usual gains on reaching `level`. */
  growth?(level: number): StatOptions;

  /** The points earned toward the next level. Each level that they give spends its share. */
  get experience(): number {
    return stateOf(this).experience;
  }

  /**
   * Calls `levelUp()` for each level that the points pay for, and gives how many. The defeated gain none.
   * If a level fails, its points stay unspent.
   */
  gainExperience(points: number): number {
    const state = stateOf(this);
    const award = requireWhole(points, "The experience");
    if (state.vitals.isUnaffectedBy("experience")) return 0;
    const total = requireWhole(state.experience + award, "The unspent experience");
    const levels = levelsPaidFor(this, state.level, total);
    state.experience = total;
    state.events.queue({ type: "experienceGained", points: award, levels, level: state.level + levels });
    state.events.deliver();

    // Paid level by level, since a listener may award more on the way.
    for (let gained = 0; gained < levels; gained++) {
      const { level } = state;
      const cost = levelCost(this, level);
      if (state.experience < cost) break;
      state.experience -= cost;
      try {
        this.levelUp();
      } catch (error) {
        if (state.level === level) state.experience += cost;
        throw error;
      }
    }
    return levels;
  }

  /** The points from `level` to the next. Override it for another curve; `Infinity` makes a level the last. */
  experienceCurve(level: number): number {
    return 100 * level;
  }

  // Abilities

  /** In the order they were learned, and then any that its traits grant. Frozen: `learnAbility` adds to it. */
  get abilities(): readonly Ability[] {
    return stateOf(this).abilities.all;
  }

  /** Adds it after those learned so far, even if it is there already. */
  learnAbility(ability: Ability): void {
    const { abilities, events } = stateOf(this);
    abilities.learn(requireValue(ability, "The ability to learn", "an Ability"));
    events.deliver();
  }

  /** Gives the damage dealt. An ability that cannot be used, or an index with none, gives 0 and an `abilityRefused` event. */
  useAbility(index: number, target: Character): number {
    const { abilities, events } = stateOf(this);
    const ability = abilities.at(index);
    if (ability) return ability.use(this, target);
    stateOf(target, "The target");
    events.emit({ type: "abilityRefused", reason: "no-ability", index });
    return 0;
  }

  /** Whether `useAbility` would act now. Changes nothing. */
  canUseAbility(index: number): boolean {
    return this.abilityRefusal(index) === undefined;
  }

  /** Why `useAbility` would be refused now, or `undefined` if it would not. Changes nothing. */
  abilityRefusal(index: number): AbilityRefusal | undefined {
    const ability = stateOf(this).abilities.at(index);
    return ability ? ability.refusalFor(this) : { reason: "no-ability", index };
  }

  /** The turns until the ability with this name can be used again: 0 when it is ready. */
  cooldownOf(name: string): number {
    return stateOf(this).abilities.cooldowns.get(requireName(name, "An ability's name")) ?? 0;
  }

  // Stats

  /** At least 1, and the only stat that may have a fraction. */
  get maxHealth(): number {
    return this[STATE].stats.values.maxHealth;
  }
  set maxHealth(value: number) {
    stateOf(this).assignStat("maxHealth", value);
  }

  get maxMana(): number {
    return this[STATE].stats.values.maxMana;
  }
  set maxMana(value: number) {
    stateOf(this).assignStat("maxMana", value);
  }

  get strength(): number {
    return this[STATE].stats.values.strength;
  }
  set strength(value: number) {
    stateOf(this).assignStat("strength", value);
  }

  get intelligence(): number {
    return this[STATE].stats.values.intelligence;
  }
  set intelligence(value: number) {
    stateOf(this).assignStat("intelligence", value);
  }

  get agility(): number {
    return this[STATE].stats.values.agility;
  }
  set agility(value: number) {
    stateOf(this).assignStat("agility", value);
  }

  /** Half of it comes off each blow. */
  get defense(): number {
    return this[STATE].stats.values.defense;
  }
  set defense(value: number) {
    stateOf(this).assignStat("defense", value);
  }

  /** Sets a stat's value before its modifiers. Assigning to the stat would move that by a difference instead. */
  setBaseStat(stat: StatName, value: number): void {
    const state = stateOf(this);
    state.setBaseStat(state.stats.require(stat), requireStatValue(stat, value, lowest(stat)));
  }

  /** A stat's base, then each modifier with its source. */
  explainStat(stat: StatName): StatExplanation {
    const { stats } = stateOf(this);
    return stats.explain(stats.require(stat));
  }

  /** Changes a stat until `removeModifiers(source)`. One source may have several modifiers. */
  addModifier(source: string, modifier: ModifierOptions): void {
    const state = stateOf(this);
    state.stats.addModifier(requireName(source, "A modifier's source"), requireModifier(modifier));
    state.finishChange();
  }

  /** Removes what `addModifier` added under this name, and tells whether there was any. */
  removeModifiers(source: string): boolean {
    const state = stateOf(this);
    const removed = state.stats.removeModifiers(requireName(source, "A modifier's source"));
    state.finishChange();
    return removed;
  }

  // Equipment

  /** What is worn, sorted by slot. */
  get equipment(): readonly Item[] {
    return stateOf(this).equipment.list;
  }

  /** Puts an item in its slot, and gives back the one that was there. It must have each stat that the item changes. */
  equip(item: Item): Item | undefined {
    const state = stateOf(this);
    state.stats.requireAll(requireValue(item, "The item to equip", "an Item"));
    const old = state.equipment.replace(item.slot, item);
    state.finishChange();
    return old;
  }

  /** Empties a slot, and gives back what was in it. */
  unequip(slot: string): Item | undefined {
    const state = stateOf(this);
    const old = state.equipment.replace(requireName(slot, "A slot"), undefined);
    state.finishChange();
    return old;
  }

  // Effects and turns

  /** One entry a stack, the oldest first. A defeat ends them all. */
  get effects(): readonly ActiveEffect[] {
    return stateOf(this).effects.list;
  }

  /** `user` is whose stats the effect's amounts read. Gives `false` for the defeated, who take no effect. */
  applyEffect(effect: Effect, user: Character = this): boolean {
    requireValue(effect, "The effect to apply", "an Effect");
    const state = stateOf(this);
    const giver = stateOf(user, "The effect's user");
    state.stats.requireAll(effect);
    if (state.vitals.isUnaffectedBy("effect")) return false;
    giveEffect(effect, giver, state);
    return true;
  }

  /** Ends every stack of the effect with this name, and tells whether there was any. */
  removeEffect(name: string): boolean {
    const state = stateOf(this);
    requireName(name, "An effect's name");
    const removed = state.effects.end("removed", (effect) => effect.name === name);
    state.finishChange();
    return removed;
  }

  /** Whether an effect keeps the character from attacking and from using abilities. */
  isStunned(): boolean {
    return this[STATE].effects.stunned;
  }

  /**
   * Each effect acts, the oldest first: its damage, its healing, then its mana. Those call no override of `takeDamage` or
   * `heal`. Then effects and cooldowns lose a turn.
   */
  endTurn(): void {
    stateOf(this).endTurn();
  }

  // Events, text and saves

  /**
   * Listens to one type of event, and gives the function that stops it. A `defeated` listener gets the
   * character's name, any other the event. Listeners may act on any character, and unsubscribe.
   *
   * What a listener causes on its own character is heard after the present event, so all hear the same order. What it causes
   * on another is heard at once, or in a chain through over 250 characters just after the call. A listener that throws keeps
   * no other from hearing, and its error then reaches the caller.
   */
  on<Type extends CharacterEventType>(
    type: Type,
    listener: CharacterListener<Type>,
    options?: ListenerOptions,
  ): () => void {
    requireOneOf(type, "An event type", EVENT_TYPES);
    const call = requireFunction(listener, "A listener") as (payload: CharacterEvent | string) => void;
    return stateOf(this).events.on(
      type,
      (event) => call(type === "defeated" ? event.character : event),
      options,
    );
  }

  /** Listens to every event, ahead of the listeners of `on`. Gives the function that stops it. */
  onAny(listener: (event: CharacterEvent) => void, options?: ListenerOptions): () => void {
    return stateOf(this).events.onAny(requireFunction(listener, "A listener"), options);
  }

  /**
   * For example `Orc the Rogue (level 1): HP 84.0/100.0, mana 60/60, STR 12, INT 8, AGI 18, DEF 4`. Decimals print as with
   * C's `%.1f`, here and in every line of text: an exact tie goes to the even digit, so 12.25 is `12.2`.
   */
  toString(): string {
    return (
      `${this.characterName} the ${this.classTitle()} (level ${this.level}): ` +
      `HP ${tenths(this.health)}/${tenths(this.maxHealth)}, mana ${this.mana}/${this.maxMana}, ` +
      `STR ${this.strength}, INT ${this.intelligence}, AGI ${this.agility}, DEF ${this.defense}`
    );
  }

  /**
   * What Node's `console.log` shows.
   * @internal
   */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return String(this);
  }

  /** Its {@link characterSheet}, for logs and messages. Nothing loads that: {@link saveParty} keeps a character. */
  toJSON(): CharacterSheet {
    return characterSheet(this);
  }

  /**
   * What a save or a copy keeps of a subclass, as JSON data. A subclass whose public fields are all of that has the
   * line `static ownState = "fields"` instead.
   */
  saveState?(): unknown;

  /** Replaces its own data with what `saveState` gave, once the rest of the character is loaded. Throw to refuse it. */
  loadState?(state: unknown): void;
}
