import { Distribution } from "./distribution.js";
import { parseDamage } from "./notation.js";
import { clamped } from "./run.js";

/** Kept beside the weapons, which stay plain frozen values. */
const known = /* @__PURE__ */ new WeakMap<object, Distribution>();

/** The distribution of a weapon's rolls: the one source of the referee, the odds and the simulation. */
export function rollsOf(weapon: { readonly damage: string }): Distribution {
  let rolls = known.get(weapon);
  if (!rolls) {
    rolls = new Distribution(clamped(parseDamage(weapon.damage).runs()));
    known.set(weapon, rolls);
  }
  return rolls;
}
