// The course of a battle: rounds, turns and the end.

import { traitsOf } from "@rpg/characters";
import type { Seat } from "@rpg/characters/internal";
import { type Action, actionFor, aimedAt, choiceOf, usingOf } from "../choices.js";
import type { BattleOutcome, BattleState, Side } from "../state.js";
import { act } from "./actions.js";
import { forcedAction, isAlwaysForced } from "./follow-tactics.js";
import { PlannedRounds } from "./planned-rounds.js";

const NO_DROPS = Object.freeze([]);
const PRIORITY_OF_GUARD = Number.MAX_SAFE_INTEGER;

/** Plays a legal action of the combatant whose turn it is, or plans it, and goes on to the next choice. */
export function playTurn(state: BattleState, action: Action): void {
  const { turns } = state;
  const actor = turns.actor as Seat;
  const isInstant = action.ability !== undefined && traitsOf(action.ability).instant === true;
  if (turns instanceof PlannedRounds && !isInstant) {
    const priority =
      action.type === "guard"
        ? PRIORITY_OF_GUARD
        : ((action.ability && traitsOf(action.ability).priority) ?? 0);
    turns.plans = [...turns.plans, { actor: actor.combatant.name, choice: choiceOf(action), priority }];
    turns.actionsTaken++;
  } else {
    perform(state, actor, action, isInstant);
  }
  advance(state);
}

function perform(state: BattleState, actor: Seat, action: Action, isFree: boolean): void {
  if (!isFree) state.turns.actionsTaken++;
  state.scene.beginTurn(actor);
  if (act(state, actor, action)) end(state, undefined, `${actor.combatant.side}-fled`);
  else isDecided(state);
}

/** Goes on until someone has a choice to make, or the battle is over. */
export function advance(state: BattleState): void {
  const { turns } = state;
  const planned = turns instanceof PlannedRounds ? turns : undefined;
  while (!state.outcome) {
    const { actor } = turns;
    if (!actor) {
      startRound(state);
    } else if (planned?.isPlanning) {
      if (hasActionLeft(state, actor) && !isAlwaysForced(state, actor)) return;
      turns.nextTurn();
    } else if (!turns.hasBegun) {
      startTurn(state, actor);
    } else if (!hasActionLeft(state, actor)) {
      endTurn(state, actor);
    } else {
      const forced = forcedAction(state, actor);
      if (forced?.type === "pass")
        state.sink.tell({ type: "couldNotAct", actor: actor.combatant.name, using: undefined });
      if (forced) perform(state, actor, forced, false);
      else if (planned) playPlan(state, actor, planned);
      else return;
    }
  }
}

const hasActionLeft = ({ turns }: BattleState, actor: Seat) =>
  turns.actionsTaken <= actor.traits.extraActions && actor.health > 0 && !actor.isStunned;

/** An action whose target is out of reach by now goes to the first that is in reach. */
function playPlan(state: BattleState, actor: Seat, turns: PlannedRounds): void {
  const choice = turns.plansOf(actor).at(turns.actionsTaken)?.choice;
  if (!choice || choice.type === "pass") {
    if (turns.actionsTaken === 0)
      state.sink.tell({ type: "couldNotAct", actor: actor.combatant.name, using: undefined });
    endTurn(state, actor);
    return;
  }
  const action = actionFor(state, choice.type, usingOf(choice));
  if (typeof action === "string") {
    state.sink.tell({
      type: "couldNotAct",
      actor: actor.combatant.name,
      using: usingOf(choice) ?? choice.type,
    });
    turns.actionsTaken++;
    return;
  }
  const chosen = action.targets.find(
    ({ combatant }) => "target" in choice && combatant.name === choice.target,
  );
  perform(state, actor, action.isAimed ? aimedAt(action, chosen ?? action.targets[0]) : action, false);
}

function startRound(state: BattleState): void {
  const { turns, scene } = state;
  scene.beginTurn(undefined);
  if (turns.round === 0) scene.announce("battleStart");
  if (isDecided(state)) return;
  if (turns.round === state.settings.maxRounds) {
    end(state, undefined, "round-limit");
    return;
  }
  turns.round++;
  state.admit(({ round }) => round <= turns.round);
  turns.openRound();
  state.sink.roundStarted(turns);
  scene.announce("roundStart");
  isDecided(state);
}

function startTurn(state: BattleState, actor: Seat): void {
  const { turns, scene } = state;
  if (actor.health === 0) {
    turns.nextTurn();
    return;
  }
  turns.hasBegun = true;
  if (actor.combatant.isGuarding) actor.setGuard(false);
  scene.beginTurn(actor);
  scene.announce("turnStart", actor);
  if (!isDecided(state) && actor.isStunned) state.sink.tell({ type: "stunned", actor: actor.combatant.name });
}

function endTurn(state: BattleState, actor: Seat): void {
  const { scene } = state;
  scene.beginTurn(actor);
  scene.announce("turnEnd", actor);
  if (isDecided(state)) return;
  if (actor.health > 0) actor.combatant.character.endTurn();
  scene.settle();
  if (!isDecided(state)) state.turns.nextTurn();
}

/** Ends the battle if a side has no one standing, and no one to come. */
function isDecided(state: BattleState): boolean {
  const { heroes, foes } = state.scene;
  if (state.outcome) return true;
  if (heroes.standing.length > 0 && foes.standing.length > 0) return false;
  const beaten = state.arrivals.filter(({ side }) => state.scene[side].standing.length === 0);
  const [next] = beaten.toSorted((one, other) => one.round - other.round);
  if (next) {
    state.admit(({ side, round }) => side === next.side && round === next.round);
    return isDecided(state);
  }
  end(
    state,
    heroes.standing.length > 0 ? "heroes" : foes.standing.length > 0 ? "foes" : undefined,
    "side-defeated",
  );
  return true;
}

function end(state: BattleState, winner: Side | undefined, reason: BattleOutcome["reason"]): void {
  const { scene, turns } = state;
  scene.beginTurn(undefined);
  scene.announce("battleEnd");
  turns.line([]);
  state.outcome = Object.freeze({ winner, reason, rounds: turns.round, experience: 0, drops: NO_DROPS });
  state.sink.tell({ type: "ended", winner, reason });
}
