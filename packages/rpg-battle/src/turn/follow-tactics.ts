// From a list of tactics to an action: for a player that follows its class's, and for those that a trait forces.

import type { ForcedTactic } from "@rpg/characters";
import type { Seat } from "@rpg/characters/internal";
import { type Action, actionFor, aimedAt, unaimed } from "../choices.js";
import type { SeededLuck } from "../luck.js";
import type { BattleState } from "../state.js";

/** A forced action is no choice, so it draws on the luck of the rules. */
export function forcedAction(state: BattleState, actor: Seat): Action | undefined {
  const { forces } = actor.traits;
  return forces.length === 0 ? undefined : followFirst(state, actor, forces, state.luck);
}

/** Whether a choice would be wasted on it, as things stand. */
export const isAlwaysForced = (state: BattleState, { traits }: Seat): boolean =>
  traits.forces.some(
    ({ use, if: condition, at }) =>
      !condition &&
      at !== "allies" &&
      (use === "pass" || typeof actionFor(state, typeOf(state, use), use) !== "string"),
  );

function typeOf({ settings }: BattleState, use: string): Action["type"] {
  if (use === "attack" || use === "guard" || use === "flee") return use;
  return settings.consumables.has(use) ? "item" : "ability";
}

/** The first that the actor can follow. Neighbours with weights are drawn from together. */
export function followFirst(
  state: BattleState,
  actor: Seat,
  tactics: readonly ForcedTactic[],
  luck: SeededLuck,
): Action | undefined {
  let drawn: { tactic: ForcedTactic; action: Action } | undefined;
  let weights = 0;
  for (const tactic of tactics) {
    if (drawn && tactic.weight === undefined) break;
    const action = optionsOf(state, actor, tactic, luck);
    if (!action) continue;
    if (tactic.weight === undefined) return aimed(action, tactic, luck);
    // Each takes the place of the one drawn so far by its share of the weights so far, which is fair to all.
    const weight = actor.workOut(tactic.weight, `The weight of the tactic for ${tactic.use}`, luck);
    weights += weight;
    if (weight > 0 && luck.happens(weight / weights)) drawn = { tactic, action };
  }
  return drawn && aimed(drawn.action, drawn.tactic, luck);
}

/** The tactic's action, with the targets that it could be aimed at, if it can be followed. */
function optionsOf(
  state: BattleState,
  actor: Seat,
  tactic: ForcedTactic,
  luck: SeededLuck,
): Action | undefined {
  const { use, at, if: condition } = tactic;
  const action =
    use === "pass" && actor.traits.forces.includes(tactic)
      ? unaimed("pass")
      : actionFor(state, typeOf(state, use), use);
  if (typeof action === "string") return undefined;
  // Guarding and fleeing reach no one, so their conditions are about the enemies.
  const usual = action.targets.length > 0 ? action.targets : actor.enemies.standing;
  const candidates = at && action.isAimed ? othersOf(actor, at) : usual;
  const fit = condition ? actor.select(condition, candidates, luck) : candidates;
  if (fit.length === 0) return undefined;
  return action.isAimed && fit !== action.targets
    ? { type: action.type, ability: action.ability, targets: fit, isAimed: true }
    : action;
}

function othersOf(actor: Seat, at: ForcedTactic["at"]): Seat[] {
  const allies = at === "enemies" ? [] : actor.allies.standing.filter((seat) => seat !== actor);
  return [...allies, ...(at === "allies" ? [] : actor.enemies.standing)];
}

const weaker = (first: Seat, second: Seat) => (second.health < first.health ? second : first);
const stronger = (first: Seat, second: Seat) => (second.health > first.health ? second : first);

function aimed(action: Action, { pick = "random" }: ForcedTactic, luck: SeededLuck): Action {
  const { targets, isAimed } = action;
  if (!isAimed) return action;
  if (pick === "random") return aimedAt(action, targets[luck.pick(targets.length)]);
  return aimedAt(action, targets.reduce(pick === "weakest" ? weaker : stronger));
}
