// What `attack` and `takeDamage` do when a blow is more than arithmetic. It is kept out of those two methods so
// that they stay small enough for the engine to inline.
import { MAX_AMOUNT } from "../limits.js";
import { requireNumber } from "../require.js";
import { stateOf, updateQuiet } from "./state.js";
import { loseHealth } from "./vitals.js";

/** Tells whether the blow falls. */
export function announceAttack(attacker: object, target: object, power: number): boolean {
  const state = stateOf(attacker);
  const { name } = stateOf(target, "A target");
  const { events, stunned } = state;
  requireForce(power);
  updateQuiet(state);
  if (stunned) events?.emit({ type: "attackRefused", target: name, reason: "stunned" });
  else events?.emit({ type: "attackMade", target: name });
  return !stunned;
}

export function suffer(victim: object, damage: number, attacker: object | undefined): void {
  const state = stateOf(victim);
  loseHealth(state, damage, attacker === undefined ? undefined : stateOf(attacker, "An attacker").name);
  updateQuiet(state);
  state.events?.deliver();
}

export function requireForce(amount: number): void {
  requireNumber(amount, "The force of a blow", -MAX_AMOUNT);
}
