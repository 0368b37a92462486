import { parseChance } from "@arena/core";
import { attempt } from "../attempt.js";

/** The unit to show beside a chance's field: none once the text has its own sign, or is a fraction. */
export const unitOf = (text: string): string => (/[%％/]/.test(text) ? "" : "%");

/** Reads `25`, `25%` or `1/4` as 0.25, or gives `undefined`. A bare number is always a percentage. */
export function readPercentage(text: string): number | undefined {
  return attempt(() => parseChance(text.trim() + unitOf(text))).value;
}
