import type { Character } from "./character.js";
import { Mage } from "./mage.js";
import { Rogue } from "./rogue.js";
import { Warrior } from "./warrior.js";

/** The classes that scripts and saves know without content. */
export const BUILT_IN_CLASSES = { Warrior, Mage, Rogue };

/** Whether its class is one of those, from any copy of this package, and not a subclass of one. */
export function isBuiltIn(character: Character): boolean {
  return Object.hasOwn(character.constructor, "builtIn");
}
