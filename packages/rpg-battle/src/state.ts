import type { Ability, BattleRules, Character, ContentOptions } from "@rpg/characters";
import { invalid } from "./checks.js";
import type { SeededLuck } from "./luck.js";

/** One of a battle's two sides. */
export type Side = "heroes" | "foes";

/** A character in a battle. */
export interface Combatant {
  /** What choices and events call it. Namesakes are numbered: `Goblin 1`, `Goblin 2`. */
  readonly name: string;
  readonly side: Side;
  readonly character: Character;
  /** From its choice to guard until its next turn. */
  readonly isGuarding: boolean;
}

/** How a battle ended. */
export interface BattleOutcome {
  /** `undefined` for a draw, and when a side fled. */
  readonly winner: Side | undefined;
  /** With `side-defeated` and no winner, the last of both sides fell together. */
  readonly reason: "side-defeated" | "heroes-fled" | "foes-fled" | "round-limit";
  /** The round in which it ended counts. */
  readonly rounds: number;
  /** What each hero left standing gained. */
  readonly experience: number;
  /** The names of what the foes dropped. The consumables among them are in the heroes' bag. */
  readonly drops: readonly string[];
}

export interface CombatantState extends Combatant {
  isGuarding: boolean;
  /** By an effect's name, who applied each of its stacks in this battle, the oldest first. */
  readonly appliedBy: Map<string, readonly string[]>;
}

/** What stays the same throughout a battle. */
export interface Terms {
  readonly content: ContentOptions;
  readonly rules: BattleRules;
  readonly consumables: ReadonlyMap<string, Ability>;
  readonly canFlee: boolean;
  readonly maxRounds: number;
}

/** All of a battle between two choices. */
export interface BattleState {
  readonly terms: Terms;
  /** The heroes, then the foes. */
  readonly combatants: readonly CombatantState[];
  readonly bags: Readonly<Record<Side, Map<string, number>>>;
  round: number;
  /** Those who have yet to act in this round, starting with the one whose turn it is. */
  waiting: CombatantState[];
  outcome: BattleOutcome | undefined;
  /** Players have luck of their own, so that a seed and a list of choices give one battle, whoever made them. */
  readonly luck: { readonly rules: SeededLuck; readonly players: SeededLuck };
}

/** A key that deep equality sees and JSON does not. Registered, so that ESM and CommonJS know each other's battles. */
export const STATE: unique symbol = Symbol.for("@rpg/battle.state");

export function stateOf(battle: object): BattleState {
  const state = (battle as { [STATE]?: BattleState } | undefined)?.[STATE];
  if (state === undefined) throw invalid("The battle", "a Battle", battle);
  return state;
}

export const opposite = (side: Side): Side => (side === "heroes" ? "foes" : "heroes");

export function standing({ combatants }: BattleState, side: Side): CombatantState[] {
  return combatants.filter((one) => one.side === side && one.character.isAlive());
}
