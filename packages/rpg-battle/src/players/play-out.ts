import type { Battle } from "../battle.js";
import { requireFunction, requireOptions } from "../checks.js";
import type { Choice } from "../choices.js";
import type { BattleEvent } from "../events.js";
import { stateOf } from "../state.js";
import { byTactics } from "./tactics.js";

/** Chooses for the battle's actor. */
export type Player = (battle: Battle) => Choice;

/** Who plays each side. By default, {@link byTactics}. */
export interface Players {
  readonly heroes?: Player | undefined;
  readonly foes?: Player | undefined;
}

/**
 * Plays a battle to its end, and gives the events from here on.
 * @throws {@link BattleError} `invalid-argument`, or the refusal of a player's choice.
 */
export function playOut(battle: Battle, players: Players = {}): BattleEvent[] {
  stateOf(battle);
  const { heroes = byTactics, foes = byTactics } = requireOptions(players, "The players", ["heroes", "foes"]);
  const bySide = {
    heroes: requireFunction(heroes, "The heroes' player"),
    foes: requireFunction(foes, "The foes' player"),
  };
  const events: BattleEvent[] = [];
  for (let { actor } = battle; actor; { actor } = battle) {
    for (const event of battle.play(bySide[actor.side](battle))) events.push(event);
  }
  return events;
}
