// Apart from options.ts, so that only the commands that take a chance load @arena/core.
import { parseChance } from "@arena/core";
import { UsageError } from "../errors.js";

/** An option whose value is a chance above 0 and below 1. */
export const chanceOption = (help: string) => ({ value: "CHANCE", read: chanceOf, help });

function chanceOf(text: string, name: string): number {
  try {
    const chance = parseChance(text);
    if (chance > 0 && chance < 1) return chance;
  } catch {
    // The message below says more than the library's: it names the option.
  }
  throw new UsageError(`${name} takes a number above 0 and below 1, such as 0.6 or 60%, not "${text}".`);
}
