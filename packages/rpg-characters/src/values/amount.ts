import type { Character } from "../character.js";
import { MAX_AMOUNT } from "../errors/limits.js";
import { requireNumber } from "../errors/require.js";

/** A number, or a function that works one out when it is needed. The function must change nothing, and give a finite number. */
export type DynamicAmount = number | ((user: Character, target: Character) => number);

export function requireAmount(amount: DynamicAmount, what: string, min = 0): DynamicAmount {
  return typeof amount === "function" ? amount : requireNumber(amount, what, min);
}

/** A result below `min` counts as `min`: a heal of `strength - 20` heals nothing when it is negative. */
export function workOut(
  amount: DynamicAmount,
  what: string,
  user: Character,
  target: Character,
  min = 0,
): number {
  if (typeof amount === "number") return amount;
  return Math.max(min, requireNumber(amount(user, target), what, -MAX_AMOUNT));
}
