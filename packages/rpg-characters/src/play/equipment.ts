import type { Item } from "../item.js";
import { MAX_LIST } from "../limits.js";
import { requireAtMost, requireName } from "../require.js";
import { requireValue } from "../value.js";
import type { State } from "./state.js";
import { compare, recalculate } from "./stats.js";

export function equip(state: State, item: Item): Item | undefined {
  return fill(state, requireValue(item, "Equipment", "an Item").slot, item);
}

export function unequip(state: State, slot: string): Item | undefined {
  return fill(state, requireName(slot, "A slot"), undefined);
}

export function sortedBySlot(items: Item[]): readonly Item[] {
  return Object.freeze(items.sort((a, b) => compare(a.slot, b.slot)));
}

/** Swaps in one step, so that no listener sees the slot empty in between. */
function fill(state: State, slot: string, item: Item | undefined): Item | undefined {
  const old = state.equipment.find((worn) => worn.slot === slot);
  const items = state.equipment.filter((worn) => worn !== old);
  if (item) requireAtMost(items.push(item), MAX_LIST, `items on ${state.name}`);
  state.equipment = sortedBySlot(items);
  if (old) state.events?.queue({ type: "unequipped", item: old.name, slot });
  if (item) state.events?.queue({ type: "equipped", item: item.name, slot });
  recalculate(state);
  state.events?.deliver();
  return old;
}
