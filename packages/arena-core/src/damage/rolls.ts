import { type Distribution, layOut } from "./distribution.js";
import { parseDamage } from "./notation.js";
import { clamped, type Run } from "./run.js";

/** The chances of a weapon's rolls, to compute with and to draw from. */
interface Rolls {
  readonly runs: readonly Run[];
  readonly distribution: Distribution;
}

/** Kept beside the weapons, which stay plain frozen values. */
const known = /* @__PURE__ */ new WeakMap<object, Rolls>();

/** The one source of the referee, the odds and the simulation. */
export function rollsOf(weapon: { readonly damage: string }): Rolls {
  let rolls = known.get(weapon);
  if (!rolls) {
    const runs = clamped(parseDamage(weapon.damage).runs());
    rolls = { runs, distribution: layOut(runs) };
    known.set(weapon, rolls);
  }
  return rolls;
}
