import { traitsOf } from "../battles/traits.js";
import type { Character } from "../character.js";
import { MAX_LEVELS_PER_AWARD } from "../errors/limits.js";
import { requireCharacterClass, requireOptions, requireWhole } from "../errors/require.js";

/**
 * A new character at a level, with the stats and abilities that `levelUp()` gives on the way there.
 * @throws {@link RpgError} `invalid-argument`; `limit-exceeded` past level 10,000.
 */
export function createCharacter<Made extends Character>(
  Class: new (name: string) => Made,
  name: string,
  options: { readonly level?: number | undefined } = {},
): Made {
  const { level = 1 } = requireOptions(options, "A new character's options", ["level"]);
  requireWhole(level, "level", 1, MAX_LEVELS_PER_AWARD);
  return raiseToLevel(new (requireCharacterClass(Class, "The class"))(name), level);
}

/** For a new character, which starts with full health and mana even if its levels do not heal. */
export function raiseToLevel<Made extends Character>(character: Made, level: number): Made {
  for (let left = level - character.level; left > 0; left--) character.levelUp();
  if (level > 1 && traitsOf(character).levelUpHeals === false)
    [character.health, character.mana] = [character.maxHealth, character.maxMana];
  return character;
}
