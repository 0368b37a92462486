import type { Character } from "../character.js";
import { type ActiveEffect, amountsOf, type Effect } from "../effect.js";
import { MAX_LIST } from "../limits.js";
import { requireAtMost, requireName } from "../require.js";
import { requireValue } from "../value.js";
import { type State, stateOf } from "./state.js";
import { forgetCuts, recalculate } from "./stats.js";
import { endEffects, isUnaffected, loseHealth, regainHealth, setMana } from "./vitals.js";

export function applyEffect(target: Character, effect: Effect, user: Character): boolean {
  const { name, turns, maxStacks, stuns, modifiers } = requireValue(effect, "An effect", "an Effect");
  const state = stateOf(target);
  stateOf(user, "An effect's user");
  if (isUnaffected(state, "effect")) return false;

  const added = Object.freeze({
    name,
    turnsLeft: turns,
    ...amountsOf(effect, user, target),
    stuns,
    modifiers,
  });
  const earlier = state.effects.filter((active) => active.name === name);
  const stacks = Math.min(earlier.length + 1, maxStacks);
  const replaced = earlier.slice(0, earlier.length + 1 - stacks);
  requireRoomForEffects(state, 1 - replaced.length);

  state.effects = Object.freeze([...state.effects.filter((active) => !replaced.includes(active)), added]);
  state.events?.queue({ type: "effectApplied", effect: name, turns, stacks, refreshed: replaced.length > 0 });
  recalculate(state);
  state.events?.deliver();
  return true;
}

export function requireRoomForEffects(state: State, count: number): void {
  requireAtMost(state.effects.length + count, MAX_LIST, `effects on ${state.name}`);
}

export function removeEffect(state: State, name: string): boolean {
  requireName(name, "An effect's name");
  const removed = endEffects(state, "removed", (effect) => effect.name === name);
  state.events?.deliver();
  return removed;
}

export function endTurn(state: State): void {
  for (const effect of state.effects) if (state.health > 0) act(state, effect);
  state.effects = Object.freeze(
    state.effects.map((effect) => Object.freeze({ ...effect, turnsLeft: effect.turnsLeft - 1 })),
  );
  endEffects(state, "expired", (effect) => effect.turnsLeft === 0);
  coolDown(state);
  forgetCuts(state);
  state.events?.emit({ type: "turnEnded" });
}

function act(state: State, { name, damagePerTurn, healPerTurn, manaPerTurn }: ActiveEffect): void {
  if (damagePerTurn > 0) loseHealth(state, damagePerTurn, undefined, name);
  if (state.health === 0) return;
  regainHealth(state, healPerTurn, name);
  setMana(state, state.mana + manaPerTurn, name);
}

function coolDown({ cooldowns, events }: State): void {
  for (const [ability, turnsLeft] of cooldowns) {
    if (turnsLeft > 1) {
      cooldowns.set(ability, turnsLeft - 1);
    } else {
      cooldowns.delete(ability);
      events?.queue({ type: "abilityReady", ability });
    }
  }
}
