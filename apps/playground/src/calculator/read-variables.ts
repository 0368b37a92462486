import { parseVariables, type Rational } from "@rpn/stack";
import { LIMITS } from "./limits.js";

/** Reads `strength = 12, level = 1 / 2`. Throws for the first entry that is no variable. */
export function readVariables(text: string): Record<string, Rational> {
  if (text.length > LIMITS.maxLength) {
    throw new Error(`The variables take at most ${LIMITS.maxLength.toLocaleString("en")} characters.`);
  }
  const entries = text.split(/[,;]/).filter((entry) => entry.trim() !== "");
  return parseVariables(entries, LIMITS);
}
