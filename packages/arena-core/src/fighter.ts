import { refuse, requireChoice, requireFields, requireText, requireWhole } from "./checks.js";
import { STATE } from "./state.js";
import { defineFields } from "./subclassing.js";
import type { Weapon } from "./weapon.js";

/** What a fighter has beyond a name, hit points and a weapon. */
export interface FighterOptions {
  /** Taken off the damage of every hit received, down to 0. A whole number; 0 by default. */
  readonly armour?: number | undefined;
  /** Whether French sentences agree in the feminine: `morte`. */
  readonly feminine?: boolean | undefined;
}

/** A fighter at one moment, as frozen data. */
export interface FighterState {
  readonly name: string;
  readonly hitPoints: number;
  readonly weapon: Weapon | undefined;
  readonly armour: number;
  readonly feminine: boolean;
}

/** Someone with hit points to lose. Only `wound` changes a fighter. */
export class Fighter {
  declare readonly name: string;
  declare readonly weapon: Weapon | undefined;
  declare readonly armour: number;
  declare readonly feminine: boolean;
  /** @internal */
  declare readonly [STATE]: { hitPoints: number };

  /**
   * `hitPoints` is a whole number of at least 0. A fighter needs a weapon to enter a duel.
   * @throws {@link ArenaError} `invalid-argument`, `limit-exceeded`.
   */
  constructor(name: string, hitPoints: number, weapon?: Weapon, options: FighterOptions = {}) {
    requireFields(options, "A fighter's options", ["armour", "feminine"]);
    const { armour = 0, feminine = false } = options;
    if (requireText(name, "A fighter's name").trim() === "")
      refuse("A fighter's name", "a text that is not blank", name);
    if (weapon !== undefined && !isWeapon(weapon)) refuse(`${name}'s weapon`, "a Weapon", weapon);
    defineFields<Fighter>(this, {
      name,
      weapon,
      armour: requireWhole(armour, "Armour"),
      feminine: requireChoice(feminine, "The option feminine", [true, false]),
    });
    this[STATE] = { hitPoints: requireWhole(hitPoints, "Hit points") };
  }

  /** Never below 0. */
  get hitPoints(): number {
    return this[STATE].hitPoints;
  }

  /** Whether any hit point is left. */
  isAlive(): boolean {
    return this.hitPoints > 0;
  }

  /**
   * Takes away a whole number of hit points, stopping at 0. Armour does not count here: the referee applies
   * it.
   * @throws {@link ArenaError} `invalid-argument`, `limit-exceeded`.
   */
  wound(points: number): void {
    this[STATE].hitPoints = Math.max(0, this[STATE].hitPoints - requireWhole(points, "A wound"));
  }

  /** An independent copy, with the hit points that are left. It is a plain `Fighter`, even for a subclass. */
  clone(): Fighter {
    const { name, hitPoints, weapon, armour, feminine } = this;
    return new Fighter(name, hitPoints, weapon, { armour, feminine });
  }

  /** The fighter as of now, hit points included. */
  toJSON(): FighterState {
    const { name, hitPoints, weapon, armour, feminine } = this;
    return Object.freeze({ name, hitPoints, weapon, armour, feminine });
  }

  /** @internal Has Node's `console.log` show the hit points like any other field. */
  [Symbol.for("nodejs.util.inspect.custom")](
    depth: number,
    options: object,
    inspect: (value: unknown, options: object) => string,
  ): string {
    const fields = { ...this.toJSON(), ...Object.fromEntries(Object.entries(this)) };
    return `${this.constructor.name} ${inspect(fields, { ...options, depth })}`;
  }
}

/** Goes by shape, so that a weapon from another copy of this package passes. */
function isWeapon(value: Weapon | null): boolean {
  return typeof value?.rollDamage === "function" && typeof value.damage === "string";
}
