import { formatChance } from "@arena/core";
import type { ConfidenceInterval } from "@rpg/battle";

/** A share of some battles. A second decimal would be noise. */
export const percent = (share: number): string => formatChance(share, { decimals: 1 });

/** `47.8% to 52.2%`. */
export const describeInterval = ({ low, high }: ConfidenceInterval): string =>
  `${percent(low)} to ${percent(high)}`;
