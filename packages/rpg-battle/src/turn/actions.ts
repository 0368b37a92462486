// What each kind of action does.

import type { Ability } from "@rpg/characters";
import type { Seat } from "@rpg/characters/internal";
import type { Action } from "../choices.js";
import type { BattleState } from "../state.js";

/** Gives whether the actor's side has got away. */
export function act(state: BattleState, actor: Seat, { type, ability, targets }: Action): boolean {
  const { sink } = state;
  const { character, name } = actor.combatant;
  if (type === "attack") {
    character.attack(targets[0].combatant.character);
  } else if (ability) {
    use(state, actor, type === "item", ability, targets);
  } else if (type === "guard") {
    actor.setGuard(true);
    sink.tell({ type: "guarded", actor: name });
  } else if (type === "flee") {
    const escaped = state.luck.happens(fleeChance(actor));
    sink.tell({ type: "triedToFlee", actor: name, escaped });
    return escaped;
  }
  state.scene.settle();
  return false;
}

function use(
  state: BattleState,
  actor: Seat,
  isItem: boolean,
  ability: Ability,
  targets: readonly Seat[],
): void {
  const { character, side } = actor.combatant;
  const target = targets[0].combatant.character;
  const cause = { actor, by: isItem ? "item" : "ability", using: ability.name } as const;
  state.sink.acted(actor, cause, targets);
  state.scene.cause = cause;
  if (isItem) {
    state.changeBag(side, ability.name, -1);
    ability.use(character, target);
  } else {
    character.useAbility(character.abilities.indexOf(ability), target);
  }
  state.scene.cause = actor.ownDoing;
}

function fleeChance(actor: Seat): number {
  const agilityOf = ({ combatant }: Seat) => combatant.character.agility;
  const [pursuer] = actor.enemies.standing.toSorted((one, other) => agilityOf(other) - agilityOf(one));
  return pursuer ? actor.chanceToFlee(pursuer) : 1;
}
