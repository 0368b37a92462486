import { ArenaError } from "../arena-error.js";
import { refuse, requireList, requireWhole } from "../checks.js";
import { type Damage, MAX_DAMAGE } from "./damage.js";
import { single } from "./run.js";

/** Pairs of a damage and its weight. A damage is as likely as its share of all the weights. */
export type DamageTable = readonly (readonly [damage: number, weight: number])[];

const MAX_ENTRIES = 10_000;

/** Entries may come in any order, and the weights of a repeated damage add up. */
export function tableDamage(table: DamageTable): Damage {
  const weights = new Map<number, number>();
  requireList(table, "A damage table", MAX_ENTRIES).forEach((entry, index) => {
    const place = `entry ${index + 1} of the table`;
    if (!Array.isArray(entry) || entry.length !== 2) refuse(`The ${place}`, "[damage, weight]", entry);
    const damage = requireWhole(entry[0], `The damage in ${place}`, 0, MAX_DAMAGE);
    const weight: number = entry[1];
    if (!Number.isFinite(weight) || weight < 0)
      refuse(`The weight in ${place}`, "a number of at least 0", weight);
    if (weight > 0) weights.set(damage, (weights.get(damage) ?? 0) + weight);
  });

  const entries = [...weights].sort(([one], [other]) => one - other);
  const total = entries.reduce((sum, [, weight]) => sum + weight, 0);
  if (total === 0 || !Number.isFinite(total)) {
    throw new ArenaError(
      "bad-damage",
      `The weights of a damage table must add up to a finite number above 0, not ${total}.`,
    );
  }
  const runs = entries.map(([damage, weight]) => single(damage, weight / total));
  return {
    text: `{${entries.map(([damage, weight]) => `${damage}:${weight}`).join(", ")}}`,
    lowest: entries[0][0],
    highest: entries[entries.length - 1][0],
    runs: () => runs,
    plus: (bonus) => tableDamage(entries.map(([damage, weight]) => [Math.max(0, damage + bonus), weight])),
    withDiceTwice: () => tableDamage(entries),
  };
}
