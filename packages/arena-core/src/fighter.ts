import { refuse, requireChoice, requireFields, requireText, requireWhole } from "./checks.js";
import { lockFields } from "./lock-fields.js";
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
  readonly name: string;
  readonly weapon: Weapon | undefined;
  readonly armour: number;
  readonly feminine: boolean;
  #hitPoints: number;

  /**
   * `hitPoints` is a whole number of at least 0. A fighter needs a weapon to enter a duel.
   * @throws {@link ArenaError} `invalid-argument`, `limit-exceeded`.
   */
  constructor(name: string, hitPoints: number, weapon?: Weapon, options: FighterOptions = {}) {
    requireFields(options, "A fighter's options", ["armour", "feminine"]);
    const { armour = 0, feminine = false } = options;
    if (requireText(name, "A fighter's name").trim() === "") refuse("A fighter's name", "visible", name);
    if (weapon !== undefined && !isWeapon(weapon)) refuse(`${name}'s weapon`, "a Weapon", weapon);
    this.name = name;
    this.weapon = weapon;
    this.armour = requireWhole(armour, "Armour");
    this.feminine = requireChoice(feminine, "The option feminine", [true, false]);
    this.#hitPoints = requireWhole(hitPoints, "Hit points");
    lockFields(this);
  }

  /** Never below 0. */
  get hitPoints(): number {
    return this.#hitPoints;
  }

  /** Whether any hit point is left. */
  isAlive(): boolean {
    return this.#hitPoints > 0;
  }

  /**
   * Takes away a whole number of hit points, stopping at 0. Armour does not count here: the referee applies
   * it.
   * @throws {@link ArenaError} `invalid-argument`, `limit-exceeded`.
   */
  wound(points: number): void {
    this.#hitPoints = Math.max(0, this.#hitPoints - requireWhole(points, "A wound"));
  }

  /** An independent copy, with the hit points that are left. */
  clone(): Fighter {
    return new Fighter(this.name, this.#hitPoints, this.weapon, {
      armour: this.armour,
      feminine: this.feminine,
    });
  }

  /** The fighter as of now, hit points included. */
  toJSON(): FighterState {
    const { name, hitPoints, weapon, armour, feminine } = this;
    return Object.freeze({ name, hitPoints, weapon, armour, feminine });
  }

  /** @internal Node's `console.log` would otherwise leave out the hit points. */
  [Symbol.for("nodejs.util.inspect.custom")](
    depth: number,
    options: object,
    inspect: (value: unknown, options: object) => string,
  ): string {
    return `${this.constructor.name} ${inspect({ ...this.toJSON(), ...this }, { ...options, depth })}`;
  }
}

/** Goes by shape, so that a weapon from another copy of this package passes. */
function isWeapon(value: Weapon | null): boolean {
  return typeof value?.rollDamage === "function" && typeof value.damage === "string";
}
