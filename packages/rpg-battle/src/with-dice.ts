import { type BattleReferee, type Character, refereeing, traitsOf } from "@rpg/characters";
import type { BattleOptions } from "./battle.js";
import { invalid, requireFunction, requireOptions } from "./checks.js";
import { readDice, SeededLuck, seedText } from "./luck.js";

/**
 * Runs `work` with the characters' formulas able to roll dice, for healing between battles. Effects take hold by their
 * chance, and an ability for all allies reaches all of `party` who stand. No other rule of a battle applies.
 * @throws {@link BattleError} `invalid-argument`; what `work` throws.
 */
export function withDice<Result>(
  party: readonly Character[],
  work: () => Result,
  options: BattleOptions = {},
): Result {
  const luck = new SeededLuck(seedText(requireOptions(options, "The options of withDice", ["seed"]).seed));
  if (!Array.isArray(party) || party.some((one) => typeof one?.takeDamage !== "function"))
    throw invalid("The party", "a list of characters", party);
  const referee: BattleReferee = {
    roll: (dice) => luck.roll(readDice(dice)),
    happens: (chance) => luck.happens(chance),
    targetsOf: (_, ability, target) =>
      traitsOf(ability).target === "allAllies" ? party.filter((one) => one.isAlive()) : [target],
    lands: () => true,
    damageTo: () => undefined,
    spares: () => false,
    hear() {},
  };
  return refereeing(party)(referee, requireFunction(work, "The work"));
}
