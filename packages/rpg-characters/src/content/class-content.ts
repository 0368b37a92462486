// What saves and balancing need to know of a class that a content file defines.

import type { Ability } from "../ability.js";
import type { Character } from "../character.js";

export interface ClassContent {
  /** The game's own, as they were when the class was defined. */
  readonly stats: readonly string[];
  readonly statsByLevel: readonly string[];
  /** Those that it starts with come at level 1. */
  readonly unlocks: readonly { readonly level: number; readonly ability: Ability }[];
}

export const CLASS_CONTENT = /* @__PURE__ */ Symbol.for("@rpg/characters.classContent");

export const classContentOf = (character: Character): ClassContent | undefined =>
  (character as { [CLASS_CONTENT]?: ClassContent })[CLASS_CONTENT];

/** Whether its class's file gives a stat as a formula or a table of the level. */
export function isStatByLevel(character: Character, stat: string): boolean {
  return classContentOf(character)?.statsByLevel.includes(stat) ?? false;
}

/** The abilities that its class gives by its level, and that it does not have. */
export function unlocksLackedBy(character: Character): Ability[] {
  const due = classContentOf(character)?.unlocks.filter(({ level }) => level <= character.level) ?? [];
  const known = new Set(due.length > 0 ? character.abilities.map(({ name }) => name) : []);
  return [...new Set(due.map(({ ability }) => ability))].filter(({ name }) => !known.has(name));
}
