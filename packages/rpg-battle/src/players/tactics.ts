import type { Seat } from "@rpg/characters/internal";
import { type Battle, stateInPlay } from "../battle.js";
import { type Action, type Choice, choiceOf, legalActions } from "../choices.js";
import type { BattleState } from "../state.js";
import { followFirst } from "../turn/follow-tactics.js";
import { playTurn } from "../turn/turns.js";

const LAST_RESORT = [{ use: "attack" }];

/**
 * The player that follows the actor's class: its first tactic that it can use and whose `if` holds for some legal
 * target, or else an attack on a random enemy.
 * @throws {@link BattleError} `battle-over`.
 */
export function byTactics(battle: Battle): Choice {
  const state = stateInPlay(battle);
  return choiceOf(state.scene.run(() => actionByTactics(state)));
}

/** Plays to the end, with no rewards and nothing to undo. */
export function finishByTactics(state: BattleState): void {
  state.scene.run(() => {
    while (!state.outcome) playTurn(state, actionByTactics(state));
  });
}

function actionByTactics(state: BattleState): Action {
  const actor = state.turns.actor as Seat;
  return (
    followFirst(state, actor, actor.tactics, state.playersLuck) ??
    followFirst(state, actor, LAST_RESORT, state.playersLuck) ??
    // Its attack is sealed, or something outside the battle has felled it or its enemies.
    legalActions(state).filter(({ type }) => type === "guard" || type === "pass")[0]
  );
}
