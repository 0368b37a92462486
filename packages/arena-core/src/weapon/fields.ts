// Checks what a weapon is made from, and sets its fields.
import { refuse, requireFields, requireNumber, requireText } from "../checks.js";
import { defineFields } from "../subclassing.js";
import type { Weapon, WeaponOptions } from "../weapon.js";
import type { Damage } from "./damage.js";
import { noteDamage } from "./rolls.js";

const MAX_MULTIPLIER = 20;

export function setWeaponFields(
  weapon: Weapon,
  name: string,
  damage: Damage,
  options: WeaponOptions = {},
): Weapon {
  requireFields(options, "A weapon's options", ["missChance", "criticalChance", "criticalMultiplier"]);
  const { missChance = 0, criticalChance = 0, criticalMultiplier = 2 } = options;
  defineFields(weapon, {
    name: requireText(name, "A weapon's name"),
    ...damageFields(damage),
    ...requireWeaponOptions({ missChance, criticalChance, criticalMultiplier }),
  });
  noteDamage(weapon, damage);
  return weapon;
}

export function damageFields({ lowest, highest, text }: Damage) {
  return { minDamage: Math.max(0, lowest), maxDamage: Math.max(0, highest), damage: text };
}

export function requireWeaponOptions({
  missChance,
  criticalChance,
  criticalMultiplier,
}: Pick<Weapon, keyof WeaponOptions>) {
  return {
    missChance: requireNumber(missChance, "The miss chance", 0, 1),
    criticalChance: requireNumber(criticalChance, "The critical chance", 0, 1),
    criticalMultiplier: requireMultiplier(criticalMultiplier),
  };
}

/** Gives the nearest number of hundredths, so that `1 + 0.1 + 0.05` passes for 1.15. */
export function requireMultiplier(value: number): number {
  const what = "The critical multiplier";
  const rounded = Math.round(requireNumber(value, what, 1, MAX_MULTIPLIER) * 100) / 100;
  return Math.abs(rounded - value) < 1e-9
    ? rounded
    : refuse(what, "a number with at most two decimals", value);
}
