// A value that is more than plain data is saved as its name, and found again on loading.
import type { Ability } from "../ability.js";
import { hasFunctions } from "../effect.js";
import type { Item } from "../item.js";
import { isSubclassed } from "../value.js";

export const isItemSavedByName = (item: Item): boolean => isSubclassed(item);

export function isAbilitySavedByName(ability: Ability): boolean {
  const { power, heal, effects } = ability;
  const isCode = typeof power === "function" || typeof heal === "function" || effects.some(hasFunctions);
  return isCode || isSubclassed(ability);
}
