import { refuse, requireChoice, requireFields, requireText, requireWhole } from "./checks.js";
import { type D20Stats, requireD20Stats } from "./d20-stats.js";
import { STATE } from "./state.js";
import { defineFields } from "./subclassing.js";
import type { Weapon } from "./weapon.js";

/** What a fighter has beyond a name, hit points and a weapon. */
export interface FighterOptions {
  /** Taken off the damage of every hit received, down to 0. A whole number; 0 by default. */
  readonly armour?: number | undefined;
  /** Whether French sentences agree in the feminine: `morte`. */
  readonly feminine?: boolean | undefined;
  /** For the d20 attack: `{ hit: 7, ac: 16, attacks: 2 }`. */
  readonly d20Stats?: D20Stats | undefined;
}

/** A fighter at one moment, as frozen data. */
export interface FighterState {
  readonly name: string;
  readonly hitPoints: number;
  readonly weapon: Weapon | undefined;
  readonly armour: number;
  readonly feminine: boolean;
  readonly d20Stats?: D20Stats | undefined;
}

/**
 * Someone with hit points to lose. Only `wound` changes a fighter, and deep equality sees the hit points.
 *
 * A subclass may add members, and set an option such as `armour` as a field. It may override `wound`, `isAlive` or the
 * `hitPoints` getter: a fight follows that, and the odds refuse it as `unsupported-override`. Setting `hitPoints` as a field,
 * or making a built-in field a getter, is refused everywhere.
 */
export class Fighter {
  declare readonly name: string;
  declare readonly weapon: Weapon | undefined;
  declare readonly armour: number;
  declare readonly feminine: boolean;
  /** Only on a fighter who was given some. */
  declare readonly d20Stats?: D20Stats | undefined;
  /** @internal */
  declare readonly [STATE]: { hitPoints: number };

  /**
   * `hitPoints` is a whole number of at least 0. A fighter needs a weapon to enter a duel.
   * @throws {@link ArenaError} `invalid-argument`, `limit-exceeded`.
   */
  constructor(name: string, hitPoints: number, weapon?: Weapon, options: FighterOptions = {}) {
    requireFields(options, "A fighter's options", ["armour", "feminine", "d20Stats"]);
    const { armour = 0, feminine = false } = options;
    if (requireText(name, "A fighter's name").trim() === "")
      refuse("A fighter's name", "a text that is not blank", name);
    if (weapon !== undefined && !isWeapon(weapon)) refuse(`${name}'s weapon`, "a Weapon", weapon);
    const d20Stats = requireD20Stats(options.d20Stats, weapon);
    defineFields<Fighter>(this, {
      name,
      weapon,
      armour: requireWhole(armour, "Armour"),
      feminine: requireChoice(feminine, "The option feminine", [true, false]),
      ...(d20Stats && { d20Stats }),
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
    return fighterOf(stateOf(this));
  }

  /** The fighter as of now, hit points included. */
  toJSON(): FighterState {
    return stateOf(this);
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

export function stateOf({ name, hitPoints, weapon, armour, feminine, d20Stats }: FighterState): FighterState {
  return Object.freeze({ name, hitPoints, weapon, armour, feminine, ...(d20Stats && { d20Stats }) });
}

export function fighterOf({ name, hitPoints, weapon, armour, feminine, d20Stats }: FighterState): Fighter {
  return new Fighter(name, hitPoints, weapon, { armour, feminine, d20Stats });
}

/** Goes by shape, so that a weapon from another copy of this package passes. */
function isWeapon(value: Weapon | null): boolean {
  return typeof value?.rollDamage === "function" && typeof value.damage === "string";
}
