import { saveParty } from "@rpg/characters";
import type { Battle } from "../battle.js";
import { DEFAULT_RULES } from "../rules.js";
import { stateOf, type Terms } from "../state.js";
import { type BattleSave, SAVE_MARK, SAVE_VERSION } from "./save-format.js";

/**
 * A battle as JSON text: its characters, bags and rolls to come. {@link loadBattle} needs the same content again.
 * @throws {@link BattleError} `invalid-argument`; what `saveParty` throws for a character that it cannot keep.
 */
export function saveBattle(battle: Battle): string {
  const { terms, combatants, round, waiting, outcome, bags, luck } = stateOf(battle);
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
    party: JSON.parse(saveParty(characters, terms.content)),
  };
  return `${JSON.stringify(save, null, 2)}\n`;
}

export function replacedRules({ rules }: Terms): string[] {
  return Object.entries(DEFAULT_RULES).flatMap(([name, usual]) =>
    rules[name as keyof typeof rules] === usual ? [] : name,
  );
}
