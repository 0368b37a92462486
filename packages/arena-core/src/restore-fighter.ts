import { loadDice } from "@arena/dice";
import { ArenaError } from "./arena-error.js";
import { requireFields } from "./checks.js";
import { type Fighter, type FighterState, fighterOf, stateOf } from "./fighter.js";
import { isOverridden } from "./subclassing.js";
import { parseDamage } from "./weapon/parse-damage.js";
import { type Weapon, weaponOf } from "./weapon.js";

/**
 * A new fighter from what `toJSON` gave, also after a trip through JSON or to a worker. An event's fighters fit too.
 * Stored dice are read with `loadDice` of `@arena/dice`, so they roll as they did when they were stored.
 * @throws {@link ArenaError} `invalid-argument`, `bad-damage`, `limit-exceeded`; `unsupported-override` for a weapon
 * with a `rollDamage` of its own.
 */
export function restoreFighter(state: FighterState): Fighter {
  requireFields(state, "A fighter's state", [
    "name",
    "hitPoints",
    "weapon",
    "armour",
    "feminine",
    "d20Stats",
  ]);
  const weapon = state.weapon === undefined ? undefined : restoreWeapon(state.weapon);
  return fighterOf({ ...stateOf(state), d20Stats: state.d20Stats, weapon });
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
  return weaponOf(name, parseDamage(damage, loadDice), { missChance, criticalChance, criticalMultiplier });
}
