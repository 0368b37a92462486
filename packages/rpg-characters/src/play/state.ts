import type { Ability } from "../ability.js";
import type { ActiveEffect } from "../effect.js";
import type { Item } from "../item.js";
import type { AppliedModifier } from "../modifier.js";
import { invalid } from "../require.js";
import { RpgError } from "../rpg-error.js";
import { STATS, type Stats } from "../stat.js";
import type { Emitter } from "./emitter.js";

/**
 * All that a character is, apart from its class. The functions of this folder change it; users never see it.
 * Its own stats are `base` under all modifiers: `recalculate` keeps them up to date, so reading costs nothing.
 */
export interface State extends Stats {
  readonly name: string;
  level: number;
  experience: number;
  health: number;
  mana: number;
  /** What health and mana were before a lower maximum cut them, for as long as they can come back; else 0. */
  uncutHealth: number;
  uncutMana: number;
  base: Stats;
  stunned: boolean;
  /** These three lists are frozen, and replaced when they change. */
  modifiers: readonly AppliedModifier[];
  equipment: readonly Item[];
  effects: readonly ActiveEffect[];
  abilities: Ability[];
  /** A frozen copy of `abilities`, made when it is asked for. */
  abilitiesView: readonly Ability[] | undefined;
  /** Turns left, by ability name. */
  cooldowns: Map<string, number>;
  /** Made by the first listener. Without it, `events?.queue({ … })` does not even build the event. */
  events: Emitter | undefined;
  /** A subclass's fields do not exist yet in our constructor, so they are checked on first use. */
  fieldsChecked: boolean;
  /** Whether health and mana can change with nothing else to do: no listener, effect or cut. `false` is always safe. */
  quiet: boolean;
}

export function newState(name: string, base: Stats): State {
  const none = Object.freeze([]);
  return {
    name,
    level: 1,
    experience: 0,
    health: base.maxHealth,
    mana: base.maxMana,
    uncutHealth: 0,
    uncutMana: 0,
    base,
    maxHealth: base.maxHealth,
    maxMana: base.maxMana,
    strength: base.strength,
    intelligence: base.intelligence,
    agility: base.agility,
    defense: base.defense,
    stunned: false,
    modifiers: none,
    equipment: none,
    effects: none,
    abilities: [],
    abilitiesView: undefined,
    cooldowns: new Map(),
    events: undefined,
    fieldsChecked: false,
    quiet: false,
  };
}

export function updateQuiet(state: State): void {
  const { fieldsChecked, events, effects, uncutHealth, uncutMana } = state;
  state.quiet = fieldsChecked && !events?.isHeard && effects.length === 0 && uncutHealth + uncutMana === 0;
}

/** Throws for anything but a character. `what` starts the message. */
export function stateOf(character: object, what = "A character"): State {
  const state = (character as { $state?: State } | undefined)?.$state;
  return state?.fieldsChecked === true ? state : checkOnFirstUse(character, state, what);
}

function checkOnFirstUse(character: object, state: State | undefined, what: string): State {
  if (state === undefined) throw invalid(what, "a Character", character);
  requireNoHidingField(character);
  state.fieldsChecked = true;
  return state;
}

/** In JavaScript, `strength = 14` in a class body would hide the accessor, and no modifier would reach it. */
export function requireNoHidingField(character: object): void {
  const assignable = [...STATS, "health", "mana", "level"];
  const readOnly = ["characterName", "name", "experience", "abilities", "equipment", "effects"];
  const hidden = [...assignable, ...readOnly].find((key) => Object.hasOwn(character, key));
  if (hidden === undefined) return;
  const advice = assignable.includes(hidden) ? ", or assign in the constructor instead" : "";
  throw new RpgError(
    "invalid-argument",
    `The class field "${hidden}" hides the one of Character. Rename it${advice}.`,
  );
}
