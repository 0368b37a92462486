import { MAX_LIST } from "../errors/limits.js";
import { requireAtMost } from "../errors/require.js";
import { bySlot, type Item } from "../values/item.js";
import type { Emitter } from "./emitter.js";

/** What a character wears: one item a slot. */
export class Equipment {
  /** Frozen, and sorted by slot. */
  list: readonly Item[] = Object.freeze([]);

  constructor(private readonly events: Emitter) {}

  /** Puts an item, or nothing, in a slot. Gives back what was there. */
  replace(slot: string, item: Item | undefined): Item | undefined {
    const old = this.list.find((worn) => worn.slot === slot);
    const items = this.list.filter((worn) => worn !== old);
    if (item) requireAtMost(items.push(item), MAX_LIST, `items on ${this.events.owner.name}`);
    this.list = Object.freeze(items.sort(bySlot));
    if (old) this.events.queue({ type: "unequipped", item: old.name, slot });
    if (item) this.events.queue({ type: "equipped", item: item.name, slot });
    return old;
  }
}
