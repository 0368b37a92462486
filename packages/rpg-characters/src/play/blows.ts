// The bookkeeping of `attack` and `takeDamage`. Most blows are quiet: they have only health to change. Each exported
// function settles that case itself and leaves the rest to a second one, so that a whole attack stays small enough
// for the engine to inline.
import type { Character } from "../character.js";
import { MAX_AMOUNT } from "../limits.js";
import { requireNumber } from "../require.js";
import { stateOf, updateQuiet } from "./state.js";
import { healthAfter, loseHealth } from "./vitals.js";

/** Announces an attack, and tells whether the blow falls: not if the attacker is stunned. */
export function beginAttack(attacker: Character, target: Character, power: number): boolean {
  return (
    (attacker.$state.quiet === true && target?.$state !== undefined) || announce(attacker, target, power)
  );
}

function announce(attacker: Character, target: Character, power: number): boolean {
  const state = stateOf(attacker);
  const { name } = stateOf(target, "A target");
  const { events, stunned } = state;
  checkForce(power);
  updateQuiet(state);
  if (stunned) events?.emit({ type: "attackRefused", target: name, reason: "stunned" });
  else events?.emit({ type: "attackMade", target: name });
  return !stunned;
}

/** Takes `damage` off the victim's health, down to 0, and tells of it and of a defeat. */
export function wound(victim: Character, damage: number, attacker: Character | undefined): void {
  const state = victim.$state;
  if (state.quiet === true && (attacker === undefined || attacker?.$state !== undefined)) {
    state.health = healthAfter(state.health, damage);
  } else {
    woundAndTell(victim, damage, attacker);
  }
}

function woundAndTell(victim: Character, damage: number, attacker: Character | undefined): void {
  const state = stateOf(victim);
  loseHealth(state, damage, attacker === undefined ? undefined : stateOf(attacker, "An attacker").name);
  updateQuiet(state);
  state.events?.deliver();
}

export function requireForce(amount: number): void {
  if (typeof amount !== "number" || !(Math.abs(amount) <= MAX_AMOUNT)) checkForce(amount);
}

function checkForce(amount: number): void {
  requireNumber(amount, "The force of a blow", -MAX_AMOUNT);
}
