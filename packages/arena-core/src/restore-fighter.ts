import { ArenaError } from "./arena-error.js";
import { requireFields } from "./checks.js";
import { Fighter, type FighterState } from "./fighter.js";
import { isOverridden } from "./subclassing.js";
import { Weapon } from "./weapon.js";

/**
 * A new fighter from what `toJSON` gave, also after a trip through JSON or to a worker. An event's fighters fit too.
 * @throws {@link ArenaError} `invalid-argument`, `bad-damage`, `limit-exceeded`; `unsupported-override` for a weapon
 * with a `rollDamage` of its own.
 */
export function restoreFighter(state: FighterState): Fighter {
  requireFields(state, "A fighter's state", ["name", "hitPoints", "weapon", "armour", "feminine"]);
  const { name, hitPoints, weapon, armour, feminine } = state;
  return new Fighter(name, hitPoints, weapon === undefined ? undefined : restoreWeapon(weapon), {
    armour,
    feminine,
  });
}

function restoreWeapon(weapon: Weapon): Weapon {
  const options = ["missChance", "criticalChance", "criticalMultiplier"];
  requireFields(weapon, "A weapon's state", ["name", "damage", "minDamage", "maxDamage", ...options]);
  if (isOverridden(weapon, "rollDamage")) {
    throw new ArenaError(
      "unsupported-override",
      "A weapon that overrides rollDamage cannot be rebuilt from its fields.",
    );
  }
  const { name, damage, missChance, criticalChance, criticalMultiplier } = weapon;
  return Weapon.fromText(name, damage, { missChance, criticalChance, criticalMultiplier });
}
