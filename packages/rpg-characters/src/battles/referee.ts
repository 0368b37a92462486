import type { Ability } from "../ability.js";
import type { Character } from "../character.js";
import { requireIterable } from "../errors/require.js";
import { RpgError } from "../errors/rpg-error.js";
import { stateOf } from "../parts/state.js";
import type { ActiveEffect } from "../values/effect.js";
import type { CharacterEventData } from "../values/events.js";

/**
 * Decides what a battle decides, while characters act through their usual methods, overrides included.
 * It is there for `@rpg/battle`, and any minor version may change it.
 * @beta
 */
export interface BattleReferee {
  /** The total of dice in a formula, such as `2d4`. */
  roll(dice: string): number;
  /** Whether something with this chance, from 0 to 1, comes about. */
  happens(chance: number): boolean;
  /** Whom an ability reaches, given the target that it was used on. */
  targetsOf(user: Character, ability: Ability, target: Character): readonly Character[];
  /** Whether a blow lands. With no `ability`, it is a normal attack. `target.takeDamage` follows if it does. */
  lands(user: Character, target: Character, ability?: Ability): boolean;
  /** The health that a blow of this power costs, or `undefined` for the usual rule. */
  damageTo(target: Character, power: number, attacker: Character | undefined): number | undefined;
  /** Whether a stack keeps all its turns through the `endTurn()` under way. */
  spares(stack: ActiveEffect): boolean;
  /**
   * Hears each event as it happens, ahead of any listener, and must not act on a character. `source` is who dealt the
   * damage, or whose effect the character is now under.
   */
  hear(character: Character, event: CharacterEventData, source: Character | undefined): void;
}

/**
 * Gives a function that runs some work with `referee` in charge of these characters. Outside it, they follow the
 * usual rules. It is there for `@rpg/battle`, and any minor version may change it.
 * @throws {@link RpgError} `invalid-argument`.
 * @beta
 */
export function refereeing(
  characters: Iterable<Character>,
): <Result>(referee: BattleReferee, work: () => Result) => Result {
  const states = Array.from(requireIterable(characters, "The characters"), (one) =>
    stateOf(one, "Each character"),
  );
  return (referee, work) => {
    const outer = states[0]?.referee;
    for (const state of states) state.referee = referee;
    try {
      return work();
    } finally {
      for (const state of states) state.referee = outer;
    }
  };
}

/** The referee of the battle that `character` is acting in. `what` says what cannot be done without one. */
export function refereeFor(character: Character, what: string): BattleReferee {
  const { referee } = stateOf(character);
  if (referee) return referee;
  throw new RpgError("needs-battle", `${what}, which only a battle can do.`);
}
