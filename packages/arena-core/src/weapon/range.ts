import { ArenaError } from "../arena-error.js";
import { requireWhole } from "../checks.js";
import { type Damage, MAX_DAMAGE } from "./damage.js";
import { diceDamage } from "./dice.js";

/** Every whole number from `min` to `max`, equally likely. */
export function rangeDamage(min: number, max: number): Damage {
  const lowest = requireWhole(min, "The minimum damage", 0, MAX_DAMAGE);
  const highest = requireWhole(max, "The maximum damage", 0, MAX_DAMAGE);
  if (lowest > highest) {
    throw new ArenaError("bad-damage", `The range ${min}..${max} is reversed: write ${max}..${min}.`);
  }
  const count = highest - lowest + 1;
  const asDie = (bonus: number) => diceDamage(`1d${count}+${lowest + bonus - 1}`);
  return {
    text: count === 1 ? `${lowest}` : `${lowest}..${highest}`,
    lowest,
    highest,
    runs: () => [{ first: lowest, step: 1, count, chance: 1 }],
    plus(bonus) {
      if (highest + bonus <= 0) return rangeDamage(0, 0);
      if (lowest + bonus >= 0) return rangeDamage(lowest + bonus, highest + bonus);
      // A range cannot start below 0, but a die with a modifier can.
      return asDie(bonus);
    },
    withDiceTwice: () => (count === 1 ? rangeDamage(min, max) : asDie(0).withDiceTwice()),
  };
}
