import { requireFields } from "./checks.js";
import { Fighter, type FighterState } from "./fighter.js";
import { Weapon } from "./weapon.js";

/**
 * A new fighter from what `toJSON` gave, also after a trip through JSON or to a worker. An event's fighters fit too.
 * @throws {@link ArenaError} `invalid-argument`, `bad-damage`, `limit-exceeded`.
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
  const { name, damage, missChance, criticalChance, criticalMultiplier } = weapon;
  return Weapon.fromText(name, damage, { missChance, criticalChance, criticalMultiplier });
}
