import type { Character } from "../character.js";
import { stateOf } from "../parts/state.js";
import { type GameStats, requireOwnStats, type StatName } from "../values/stat.js";

/** Any name, until the game has declared its own in {@link GameStats}. */
export type AnyStatName = [keyof GameStats] extends [never] ? string : StatName;

/**
 * Gives a character stats of the game's own, with their starting values: whole numbers from 0. One that it has
 * already is left as it is. They then work wherever the six built-in ones do, and gain nothing at a level by default.
 * @throws {@link RpgError} `invalid-argument` or `limit-exceeded`.
 */
export function addStats(character: Character, stats: { readonly [Name in AnyStatName]?: number }): void {
  stateOf(character).stats.add(requireOwnStats(stats));
}

/**
 * A stat's value under all its modifiers, whether it is built in or the game's own.
 * @throws {@link RpgError} `invalid-argument` if the character has no such stat.
 */
export function statOf(character: Character, stat: AnyStatName): number {
  const { stats } = stateOf(character);
  return stats.values[stats.require(stat as StatName)];
}
