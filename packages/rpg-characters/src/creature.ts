import {
  type CharacterEvent,
  type CharacterEventType,
  type CharacterListener,
  EVENT_TYPES,
} from "./events.js";
import { MAX_AMOUNT } from "./limits.js";
import { Emitter } from "./play/emitter.js";
import { newState, type State, stateOf } from "./play/state.js";
import { assignStat } from "./play/stats.js";
import { assignMana, setHealth } from "./play/vitals.js";
import { requireFunction, requireName, requireNumber, requireOneOf, requireWhole } from "./require.js";
import type { Stats } from "./stat.js";

/**
 * The numbers and the events of a `Character`. Reading a stat gives its value under all modifiers. Assigning to
 * one moves its base by the difference, so `strength += 2` adds 2 to the base whatever the character wears.
 */
export abstract class Creature {
  /**
   * Hidden from enumeration, but not `#private`: a character may come from another copy of this package.
   * @internal
   */
  declare readonly $state: State;

  /** @internal */
  constructor(name: string, stats: Stats) {
    requireName(name, "A character's name");
    Object.defineProperty(this, "$state", { value: newState(name, stats) });
  }

  /** As given to the constructor. Events name a character by it. */
  get characterName(): string {
    return this.$state.name;
  }

  /** `characterName`, under the name that abilities, items and effects use. */
  get name(): string {
    return this.$state.name;
  }

  /** From 1. Assigning to it changes nothing else. */
  get level(): number {
    return this.$state.level;
  }
  set level(value: number) {
    stateOf(this).level = requireWhole(value, "level", 1);
  }

  /** Held between 0 and `maxHealth`. Assigning to it can defeat or revive. */
  get health(): number {
    return this.$state.health;
  }
  set health(value: number) {
    setHealth(stateOf(this), requireNumber(value, "health", -MAX_AMOUNT));
    stateOf(this).events?.deliver();
  }

  /** A whole number, held between 0 and `maxMana`. */
  get mana(): number {
    return this.$state.mana;
  }
  set mana(value: number) {
    assignMana(this, value);
  }

  /** At least 1, and the only stat that may have a fraction. */
  get maxHealth(): number {
    return this.$state.maxHealth;
  }
  set maxHealth(value: number) {
    assignStat(stateOf(this), "maxHealth", value);
  }

  get maxMana(): number {
    return this.$state.maxMana;
  }
  set maxMana(value: number) {
    assignStat(stateOf(this), "maxMana", value);
  }

  get strength(): number {
    return this.$state.strength;
  }
  set strength(value: number) {
    assignStat(stateOf(this), "strength", value);
  }

  get intelligence(): number {
    return this.$state.intelligence;
  }
  set intelligence(value: number) {
    assignStat(stateOf(this), "intelligence", value);
  }

  get agility(): number {
    return this.$state.agility;
  }
  set agility(value: number) {
    assignStat(stateOf(this), "agility", value);
  }

  /** Half of it comes off each blow. */
  get defense(): number {
    return this.$state.defense;
  }
  set defense(value: number) {
    assignStat(stateOf(this), "defense", value);
  }

  /**
   * Listens to one type of event, and gives the function that stops it. A `defeated` listener gets the
   * character's name, any other the event. Listeners may act on any character, and unsubscribe.
   */
  on<Type extends CharacterEventType>(type: Type, listener: CharacterListener<Type>): () => void {
    requireOneOf<string>(type, "An event type", Object.keys(EVENT_TYPES));
    const call = requireFunction(listener, "A listener") as (payload: CharacterEvent | string) => void;
    return eventsOf(this).on(type, (event) => call(type === "defeated" ? event.character : event));
  }

  /** Listens to every event, ahead of the listeners of `on`. Gives the function that stops it. */
  onAny(listener: (event: CharacterEvent) => void): () => void {
    return eventsOf(this).onAny(requireFunction(listener, "A listener"));
  }

  /**
   * What Node's `console.log` shows, which would otherwise be an empty object.
   * @internal
   */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return String(this);
  }
}

function eventsOf(creature: Creature): Emitter {
  const state = stateOf(creature);
  state.events ??= new Emitter(state);
  state.quiet = false;
  return state.events;
}
