// The course of a battle: rounds, turns and the end.

import type { Action, Choice } from "../choices.js";
import { ruled } from "../rules.js";
import {
  type BattleOutcome,
  type BattleState,
  type Combatant,
  opposite,
  type Side,
  standing,
} from "../state.js";
import type { Referee } from "./referee.js";
import { giveRewards } from "./rewards.js";

/** Plays a legal choice of the combatant whose turn it is, and ends that turn. */
export function takeTurn(
  state: BattleState,
  referee: Referee,
  choice: Choice,
  { ability, targets }: Action,
): void {
  const [actor] = state.waiting;
  const { character } = actor;
  referee.startTurn(actor);
  if (ability) referee.log.announce(actor, ability, targets);
  if (choice.type === "attack") {
    character.attack(targets[0].character);
  } else if (choice.type === "ability" && ability) {
    character.useAbility(character.abilities.indexOf(ability), targets[0].character);
  } else if (choice.type === "item" && ability) {
    takeFromBag(state.bags[actor.side], ability.name);
    ability.use(character, targets[0].character);
  } else if (choice.type === "guard") {
    actor.isGuarding = true;
    referee.log.tell({ type: "guarded", actor: actor.name });
  } else if (choice.type === "flee") {
    const escaped = referee.happens(fleeChance(state, actor));
    referee.log.tell({ type: "triedToFlee", actor: actor.name, escaped });
    if (escaped) end(state, referee, undefined, `${actor.side}-fled`);
  }
  endTurn(state, referee);
}

/** Goes on until someone has a choice to make, or the battle is over. */
export function advance(state: BattleState, referee: Referee): void {
  while (!state.outcome) {
    const [next] = state.waiting;
    if (!next) {
      startRound(state, referee);
    } else if (!next.character.isAlive()) {
      state.waiting.shift();
    } else {
      next.isGuarding = false;
      if (!next.character.isStunned()) return;
      referee.startTurn(next);
      referee.log.tell({ type: "stunned", actor: next.name });
      endTurn(state, referee);
    }
  }
}

function fleeChance(state: BattleState, { character, side }: Combatant): number {
  const [pursuer] = standing(state, opposite(side)).sort(
    (one, other) => other.character.agility - one.character.agility,
  );
  return pursuer ? ruled(state.terms.rules.flee(character, pursuer.character), "flee") : 1;
}

function startRound(state: BattleState, referee: Referee): void {
  if (isDecided(state, referee)) return;
  if (state.round === state.terms.maxRounds) {
    end(state, referee, undefined, "round-limit");
    return;
  }
  // The sort is stable, so on a tie heroes go first, then the order of the list.
  state.waiting = state.combatants
    .filter(({ character }) => character.isAlive())
    .map((combatant) => ({ combatant, order: ruled(state.terms.rules.order(combatant.character), "order") }))
    .sort((one, other) => other.order - one.order)
    .map(({ combatant }) => combatant);
  referee.log.tell({
    type: "roundStarted",
    round: ++state.round,
    order: Object.freeze(state.waiting.map(({ name }) => name)),
  });
}

function endTurn(state: BattleState, referee: Referee): void {
  if (isDecided(state, referee)) return;
  const { character } = state.waiting.shift() as Combatant;
  if (character.isAlive()) character.endTurn();
  isDecided(state, referee);
}

/** Ends the battle if a side has no one standing. */
function isDecided(state: BattleState, referee: Referee): boolean {
  if (state.outcome) return true;
  const [heroesStand, foesStand] = [stands(state, "heroes"), stands(state, "foes")];
  if (heroesStand && foesStand) return false;
  end(state, referee, heroesStand ? "heroes" : foesStand ? "foes" : undefined, "side-defeated");
  return true;
}

const stands = ({ combatants }: BattleState, side: Side) =>
  combatants.some((one) => one.side === side && one.character.isAlive());

function end(
  state: BattleState,
  referee: Referee,
  winner: Side | undefined,
  reason: BattleOutcome["reason"],
): void {
  state.waiting = [];
  referee.startTurn(undefined);
  referee.log.tell({ type: "ended", winner, reason });
  const { experience, drops } =
    winner === "heroes" ? giveRewards(state, referee) : { experience: 0, drops: [] };
  state.outcome = Object.freeze({
    winner,
    reason,
    rounds: state.round,
    experience,
    drops: Object.freeze(drops),
  });
}

function takeFromBag(bag: Map<string, number>, item: string): void {
  const left = (bag.get(item) ?? 0) - 1;
  if (left > 0) bag.set(item, left);
  else bag.delete(item);
}
