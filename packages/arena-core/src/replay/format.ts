import { refuse } from "../checks.js";
import type { FightEvent } from "../events.js";

export const FORMAT = "turnkit-replay";
export const VERSION = 1;

/** A round as it is stored. The damage and the hit points follow from the roll, and are there to check it. */
export type RoundRecord =
  { miss: true } | { roll: number; critical?: true; damage: number; hitPointsLeft: number };

export function recordOf(event: FightEvent): RoundRecord {
  if (event?.type === "miss") return { miss: true };
  if (event?.type !== "hit")
    refuse("An event between the initiative and the victory", "a hit or a miss", event);
  const { roll, critical, damage, hitPointsLeft } = event;
  return { roll, ...(critical && { critical }), damage, hitPointsLeft };
}
