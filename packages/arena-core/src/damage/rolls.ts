// What is known of each weapon's damage. It is kept beside the weapons, which stay plain frozen values.
import type { Damage } from "./damage.js";
import { type Distribution, layOut } from "./distribution.js";
import { parseDamage } from "./notation.js";
import { clamped, type Run } from "./run.js";

/** The chances of a weapon's rolls, to compute with and to draw from. */
interface Rolls {
  readonly runs: readonly Run[];
  readonly distribution: Distribution;
}

interface Known {
  readonly damage: Damage;
  rolls?: Rolls;
}

interface Armament {
  readonly damage: string;
}

const known = /* @__PURE__ */ new WeakMap<Armament, Known>();

/** Spares reading a weapon's text back. One from another copy of this package is read on first use. */
export function noteDamage(weapon: Armament, damage: Damage): Known {
  const entry = { damage };
  known.set(weapon, entry);
  return entry;
}

const knownOf = (weapon: Armament) => known.get(weapon) ?? noteDamage(weapon, parseDamage(weapon.damage));

export function damageOf(weapon: Armament): Damage {
  return knownOf(weapon).damage;
}

/** The one source of the referee, the odds and the simulation. */
export function rollsOf(weapon: Armament): Rolls {
  const entry = knownOf(weapon);
  if (!entry.rolls) {
    const runs = clamped(entry.damage.runs());
    entry.rolls = { runs, distribution: layOut(runs) };
  }
  return entry.rolls;
}
