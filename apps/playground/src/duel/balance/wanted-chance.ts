import { readPercentage } from "../percentage.js";

/** Reads the chance to balance for. Throws unless it leaves both fighters some hope. */
export function readWantedChance(text: string): number {
  const chance = readPercentage(text);
  if (chance !== undefined && chance > 0 && chance < 1) return chance;
  throw new Error("The wanted chance must be above 0% and below 100%.");
}
