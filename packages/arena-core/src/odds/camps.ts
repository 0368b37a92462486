import type { Duellist } from "../duel.js";

/** The fighters who wear one armour. A blow is the same against any of them. */
export interface Camp {
  readonly armour: number;
  /** Their indexes in the list of all fighters. */
  readonly members: readonly number[];
  /** Distinct and rising. */
  readonly hitPoints: readonly number[];
  /** The greatest of those. */
  readonly ceiling: number;
}

/** In the order of their armour. */
export function campsOf(fighters: readonly Duellist[]): Camp[] {
  const wearers = new Map(distinct(fighters.map(({ armour }) => armour)).map((one) => [one, [] as number[]]));
  for (const [index, { armour }] of fighters.entries()) wearers.get(armour)?.push(index);
  return Array.from(wearers, ([armour, members]) => {
    const hitPoints = distinct(members.map((index) => fighters[index].hitPoints));
    return { armour, members, hitPoints, ceiling: hitPoints[hitPoints.length - 1] };
  });
}

function distinct(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].sort((one, other) => one - other);
}
