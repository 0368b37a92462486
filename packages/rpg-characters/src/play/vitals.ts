// Every change of health and mana. Most of these functions queue events, and leave the delivery to their callers.
import type { Creature } from "../creature.js";
import type { ActiveEffect } from "../effect.js";
import type { CharacterEventData } from "../events.js";
import { MAX_AMOUNT, MIN_HEALTH } from "../limits.js";
import { requireWhole } from "../require.js";
import { type State, stateOf } from "./state.js";
import { recalculate } from "./stats.js";

export function healthAfter(health: number, damage: number): number {
  return health - damage < MIN_HEALTH ? 0 : health - damage;
}

export function loseHealth(state: State, amount: number, attacker?: string, effect?: string): void {
  const before = state.health;
  const health = healthAfter(before, amount);
  state.health = health;
  state.uncutHealth = 0;
  state.events?.queue({
    type: "damaged",
    amount,
    health,
    ...(attacker && { attacker }),
    ...(effect && { effect }),
  });
  if (health === 0 && before > 0) defeat(state);
}

/** Gives the health that was really regained. An effect with nothing to heal is not worth an event. */
export function regainHealth(state: State, wanted: number, effect?: string): number {
  const amount = Math.min(wanted, state.maxHealth - state.health);
  if (amount === 0 && effect) return 0;
  const health = amount < wanted ? state.maxHealth : Math.min(state.health + amount, state.maxHealth);
  state.health = health;
  state.events?.queue({ type: "healed", amount, health, ...(effect && { effect }) });
  return amount;
}

export function setHealth(state: State, wanted: number, cause: "revive" | "levelUp" = "revive"): void {
  const before = state.health;
  const health = wanted < MIN_HEALTH ? 0 : Math.min(wanted, state.maxHealth);
  state.health = health;
  state.uncutHealth = 0;
  if (health === before) return;
  state.events?.queue(before === 0 ? { type: "revived", health, cause } : { type: "healthChanged", health });
  if (health === 0) defeat(state);
}

export function setMana(state: State, wanted: number, effect?: string): void {
  const mana = Math.min(Math.max(wanted, 0), state.maxMana);
  const amount = mana - state.mana;
  if (amount === 0) return;
  state.mana = mana;
  state.uncutMana = 0;
  state.events?.queue({ type: "manaChanged", amount, mana, ...(effect && { effect }) });
}

/** A Mage does this after every attack, so the quiet case is kept small, as in blows.ts. */
export function assignMana(character: Creature, value: number): void {
  const state = character.$state;
  if (state.quiet === true && Number.isInteger(value) && value > 0 && value <= MAX_AMOUNT) {
    state.mana = Math.min(value, state.maxMana);
  } else {
    assignManaAndTell(stateOf(character), value);
  }
}

function assignManaAndTell(state: State, value: number): void {
  setMana(state, requireWhole(value, "mana", -MAX_AMOUNT));
  state.events?.deliver();
}

function defeat(state: State): void {
  state.events?.queue({ type: "defeated" });
  endEffects(state, "defeated", () => true);
}

/** Ends the stacks that `ends` picks, with one event for each name. Tells whether there were any. */
export function endEffects(
  state: State,
  cause: Extract<CharacterEventData, { type: "effectEnded" }>["cause"],
  ends: (effect: ActiveEffect) => boolean,
): boolean {
  const names = new Set(state.effects.filter(ends).map((effect) => effect.name));
  if (names.size === 0) return false;
  state.effects = Object.freeze(state.effects.filter((effect) => !ends(effect)));
  for (const effect of names) {
    const stacksLeft = state.effects.filter(({ name }) => name === effect).length;
    state.events?.queue({ type: "effectEnded", effect, stacksLeft, cause });
  }
  recalculate(state);
  return true;
}

/** Whether the character is defeated, which shields it from `by`. If so, its listeners are told at once. */
export function isUnaffected(
  state: State,
  by: Extract<CharacterEventData, { type: "unaffected" }>["by"],
): boolean {
  if (state.health > 0) return false;
  state.events?.emit({ type: "unaffected", by });
  return true;
}
