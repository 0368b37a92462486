import type { Character } from "@rpg/characters";
import { Scene } from "@rpg/characters/internal";
import type { BattleOptions } from "./battle.js";
import { invalid, requireFunction, requireOptions } from "./checks.js";
import { SeededLuck, seedText } from "./luck.js";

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
  const seed = seedText(requireOptions(options, "The options of withDice", ["seed"]).seed);
  if (!Array.isArray(party) || party.some((one) => typeof one?.takeDamage !== "function"))
    throw invalid("The party", "a list of characters", party);
  const members = [...new Set(party)].map((character, index) => ({
    name: `${index}`,
    side: "heroes" as const,
    character,
    isGuarding: false,
  }));
  const scene = new Scene(members, new SeededLuck({ seed, draws: 0 }));
  try {
    return scene.run(requireFunction(work, "The work"));
  } finally {
    scene.close();
  }
}
