import { refuse } from "../checks.js";
import type { Duellist } from "../duel.js";
import type { FightEvent } from "../events.js";

export const FORMAT = "turnkit-replay";
export const LATEST_VERSION = 2;

/** A round as it is stored. The damage and the hit points follow from the roll, and are there to check it. */
export type RoundRecord = { d20?: number } & (
  | { miss: true }
  | { roll: number; critical?: true; damage: number; hitPointsLeft: number }
);

export function recordOf(event: FightEvent): RoundRecord {
  if (event?.type !== "hit" && event?.type !== "miss")
    refuse("An event between the initiative and the victory", "a hit or a miss", event);
  const d20 = event.attackRoll && { d20: event.attackRoll.face };
  if (event.type === "miss") return { ...d20, miss: true };
  const { roll, critical, damage, hitPointsLeft } = event;
  return { ...d20, roll, ...(critical && { critical }), damage, hitPointsLeft };
}

/** The oldest version that can hold a fight, so that as many releases as possible can read it. */
export function versionFor(fighters: readonly Duellist[]): number {
  return fighters.every(({ d20Stats, weapon }) => !d20Stats && fitsVersion1(String(weapon.damage))) ? 1 : 2;
}

/** Version 1 holds numbers, ranges, tables, and sums of dice that at most keep some, within these limits. */
function fitsVersion1(damage: string): boolean {
  if (!damage.includes("d")) return true;
  if (!/^(?:[+-]?\d+d\d+(?:k[hl][1-9]\d*)?(?!\d))+(?:[+-]\d+)?$/.test(damage)) return false;
  let [groups, dice, spread] = [0, 0, 0];
  for (const group of damage.matchAll(/(\d+)d(\d+)(?:k.(\d+))?/g)) {
    const [count, sides, kept] = [group[1], group[2], group[3] ?? group[1]].map(Number);
    if (kept < count && (count > 100 || kept * sides > 1000)) return false;
    groups++;
    dice += count;
    spread += kept * (sides - 1);
  }
  return groups <= 20 && dice <= 1000 && (dice === 1 || spread <= 20_000);
}
