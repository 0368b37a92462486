import { type Tactic, traitsOf } from "@rpg/characters";
import { type Battle, insideOf } from "../battle.js";
import { actionFor, type Choice } from "../choices.js";
import { type BattleState, type Combatant, opposite, standing } from "../state.js";

const LAST_RESORT: Tactic = { use: "attack" };

/**
 * The player that follows the actor's class: its first tactic that it can use and whose `if` holds for some legal
 * target, or else an attack on a random enemy.
 * @throws {@link BattleError} `battle-over`.
 */
export function byTactics(battle: Battle): Choice {
  const { state, referee } = insideOf(battle);
  return referee.consult(state.luck.players, () => {
    for (const tactic of traitsOf(state.waiting[0].character).tactics) {
      const choice = follow(state, tactic);
      if (choice) return choice;
    }
    // With no attack either, something outside the battle has felled the actor or the enemies.
    return follow(state, LAST_RESORT) ?? battle.choices()[0];
  });
}

function follow(state: BattleState, { use, if: condition, pick }: Tactic): Choice | undefined {
  const [{ character, side }] = state.waiting;
  const choice = choiceNamed(state, use);
  const action = actionFor(state, choice);
  if (!action.legal) return undefined;
  // Guarding and fleeing reach no one, so their conditions are about the enemies.
  const candidates = action.targets.length > 0 ? action.targets : standing(state, opposite(side));
  const fit = condition ? candidates.filter((one) => condition(character, one.character)) : candidates;
  if (fit.length === 0) return undefined;
  return action.isAimed ? choiceNamed(state, use, picked(state, fit, pick).name) : choice;
}

function choiceNamed({ terms }: BattleState, use: string, target?: string): Choice {
  if (use === "guard" || use === "flee") return { type: use };
  if (use === "attack") return { type: use, target: target as string };
  return terms.consumables.has(use)
    ? { type: "item", item: use, target }
    : { type: "ability", ability: use, target };
}

function picked(
  { luck }: BattleState,
  fit: readonly Combatant[],
  pick: Tactic["pick"] = "random",
): Combatant {
  if (pick === "random") return fit[Math.floor(luck.players.random() * fit.length)];
  const sign = pick === "weakest" ? 1 : -1;
  return fit.reduce((best, one) => (sign * one.character.health < sign * best.character.health ? one : best));
}
