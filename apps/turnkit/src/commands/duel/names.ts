import type { Fighter } from "@arena/core";
import { printable } from "../../io/output.js";

const NAMES_SHOWN = 12;

/** Those with exactly this name; failing that, with it in any letter case; failing that, without its accents. */
export function allNamed<Named extends { name: string }>(list: readonly Named[], name: string): Named[] {
  for (const sensitivity of ["variant", "accent", "base"] as const) {
    const { compare } = new Intl.Collator("en", { sensitivity });
    const found = list.filter((each) => compare(each.name, name.trim()) === 0);
    if (found.length > 0) return found;
  }
  return [];
}

export function namesOf(fighters: readonly Fighter[]): string {
  const names = fighters.slice(0, NAMES_SHOWN).map(({ name }) => printable(name));
  const more = fighters.length - names.length;
  return names.join(", ") + (more > 0 ? ` and ${more} more` : "");
}
