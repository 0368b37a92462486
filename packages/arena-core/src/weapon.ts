import { requireWhole } from "./checks.js";
import { draw, type RandomSource } from "./random.js";
import { type Damage, MAX_DAMAGE } from "./weapon/damage.js";
import { valueAt } from "./weapon/distribution.js";
import { setWeaponFields } from "./weapon/fields.js";
import { parseDamage, parseDice } from "./weapon/parse-damage.js";
import { rangeDamage } from "./weapon/range.js";
import { damageOf, rollsOf } from "./weapon/rolls.js";
import { type DamageTable, tableDamage } from "./weapon/table.js";

/** What a weapon does beyond rolling its damage. */
export interface WeaponOptions {
  /** The chance that a blow misses, from 0 (the default) to 1. */
  readonly missChance?: number | undefined;
  /** The chance that a blow which does not miss is critical, from 0 (the default) to 1. */
  readonly criticalChance?: number | undefined;
  /** Multiplies the roll of a critical hit, rounding down. From 1 to 20, to two decimals; 2 by default. */
  readonly criticalMultiplier?: number | undefined;
}

/**
 * A named source of damage. It never changes, so fighters can share one. A subclass may add fields, but the
 * `from` methods and `withBonus` always give a plain `Weapon`.
 *
 * A subclass may set an option such as `missChance` as a field, but not `damage`. A fight follows an overridden `rollDamage`.
 * The odds refuse one as `unsupported-override`, and so does the fight of a fighter with a `hit`, whose dice a 20 rolls twice.
 */
export class Weapon {
  /**
   * As a sentence names it, possessive included: `son épée Narsil`. If it is empty, sentences leave it out.
   */
  declare readonly name: string;
  /** The least that `rollDamage` gives. */
  declare readonly minDamage: number;
  /** The most that `rollDamage` gives. Explosions are followed until a chance of under 1e-15 remains. */
  declare readonly maxDamage: number;
  /** The damage as `Weapon.fromText` reads it: `7`, `6..18`, `2d6+3` or `{0:1, 10:3}`. */
  declare readonly damage: string;
  /** The chance that a blow misses, from 0 to 1. */
  declare readonly missChance: number;
  /** The chance that a blow which does not miss is critical, from 0 to 1. */
  declare readonly criticalChance: number;
  /** Multiplies the roll of a critical hit, rounding down. */
  declare readonly criticalMultiplier: number;

  /**
   * Rolls each whole number between its bounds, both included, with the same chance.
   * @throws {@link ArenaError} `bad-damage` if the bounds are reversed; `invalid-argument`, `limit-exceeded`.
   */
  constructor(name: string, minDamage: number, maxDamage: number, options?: WeaponOptions) {
    setWeaponFields(this, name, rangeDamage(minDamage, maxDamage), options);
    if (new.target === Weapon) Object.freeze(this);
  }

  /**
   * Rolls any dice of `@arena/dice`: `2d6+3`, `4d6kh3`, `1d8!`, `8d6/2`. The total is rounded down, and one below 0
   * deals 0. Notation that cannot be what was meant, such as `2d6max10`, is refused with what to write.
   * @throws {@link ArenaError} `bad-damage`, `invalid-argument`, `limit-exceeded`.
   */
  static fromDice(name: string, dice: string, options?: WeaponOptions): Weapon {
    return weaponOf(name, parseDice(dice), options);
  }

  /**
   * Rolls on a table of `[damage, weight]`.
   * @throws {@link ArenaError} `bad-damage` if it has no weight; `invalid-argument`, `limit-exceeded`.
   */
  static fromTable(name: string, table: DamageTable, options?: WeaponOptions): Weapon {
    return weaponOf(name, tableDamage(table), options);
  }

  /**
   * Reads damage of any kind as people type it: `7`, `6..18`, `6-18`, `2d6+3`, `{0:1, 10:3}` or
   * `6 (1d8 + 2) piercing`.
   * @throws {@link ArenaError} `bad-damage`, `invalid-argument`, `limit-exceeded`.
   */
  static fromText(name: string, damage: string, options?: WeaponOptions): Weapon {
    return weaponOf(name, parseDamage(damage), options);
  }

  /**
   * Rolls an ordinary hit, calling `random` once. Misses, critical hits and armour are up to the referee.
   * @throws {@link ArenaError} `invalid-argument` unless `random` gives a number from 0 up to 1.
   */
  rollDamage(random: RandomSource = Math.random): number {
    return valueAt(rollsOf(damageOf(this)).distribution, draw(random));
  }

  /**
   * A copy that adds `bonus`, which may be negative, to every roll: `2d6+3` with 2 becomes `2d6+5`.
   * @throws {@link ArenaError} `invalid-argument`, `limit-exceeded`.
   */
  withBonus(bonus: number): Weapon {
    const { name, missChance, criticalChance, criticalMultiplier } = this;
    const raised = damageOf(this).plus(requireWhole(bonus, "A bonus", -MAX_DAMAGE, MAX_DAMAGE));
    return weaponOf(name, raised, { missChance, criticalChance, criticalMultiplier });
  }
}

/** Makes a weapon of any damage, where the constructor takes only a range. */
export function weaponOf(name: string, damage: Damage, options?: WeaponOptions): Weapon {
  return Object.freeze(setWeaponFields(Object.create(Weapon.prototype), name, damage, options));
}
