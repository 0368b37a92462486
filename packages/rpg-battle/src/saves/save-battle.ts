import { type Character, type RpgError, saveParty } from "@rpg/characters";
import { type Battle, stateBetweenTurns } from "../battle.js";
import { BattleError } from "../battle-error.js";
import { DEFAULT_RULES } from "../rules.js";
import type { Terms } from "../state.js";
import { type BattleSave, SAVE_MARK, SAVE_VERSION } from "./save-format.js";

/**
 * A battle as JSON text: its characters, bags and rolls to come. {@link loadBattle} needs the same content again.
 * @throws {@link BattleError} `unsavable` for a character that `saveParty` cannot keep; `invalid-argument`.
 */
export function saveBattle(battle: Battle): string {
  const { terms, combatants, round, waiting, outcome, bags, luck } = stateBetweenTurns(battle, "saved");
  const characters = combatants.map(({ character }) => character);
  const save: BattleSave = {
    format: SAVE_MARK,
    version: SAVE_VERSION,
    rules: replacedRules(terms),
    canFlee: terms.canFlee,
    maxRounds: terms.maxRounds,
    round,
    waiting: waiting.map(({ name }) => name),
    outcome: outcome && {
      winner: outcome.winner,
      reason: outcome.reason,
      experience: outcome.experience,
      drops: [...outcome.drops],
    },
    bags: { heroes: [...bags.heroes], foes: [...bags.foes] },
    luck,
    combatants: combatants.map(({ name, side, isGuarding, appliedBy }) => ({
      name,
      side,
      isGuarding,
      appliedBy: Array.from(appliedBy, ([effect, actors]) => [effect, [...actors]]),
    })),
    party: JSON.parse(savedParty(characters, terms)),
  };
  return `${JSON.stringify(save, null, 2)}\n`;
}

function savedParty(characters: readonly Character[], { content }: Terms): string {
  try {
    return saveParty(characters, content);
  } catch (error) {
    if ((error as RpgError).code !== "unsavable") throw error;
    const advice =
      "A battle takes its classes from the content of its setup, as in { ...game, classes: { ...game.classes, MyClass } }.";
    throw new BattleError("unsavable", `${(error as RpgError).message} ${advice}`, { cause: error });
  }
}

export function replacedRules({ rules }: Terms): string[] {
  return Object.entries(DEFAULT_RULES).flatMap(([name, usual]) =>
    rules[name as keyof typeof rules] === usual ? [] : name,
  );
}
