import { randomInt } from "node:crypto";
import { UsageError } from "../errors.js";
import { printable, tell } from "./output.js";

/** The seed that was asked for, or a new one that is short enough to type again. */
export function chooseSeed(given: string | undefined): string {
  // An unset shell variable would otherwise give the same fight every time.
  if (given === "") throw new UsageError("--seed needs a value.");
  return given ?? String(randomInt(1e9));
}

export function tellSeed(seed: string): void {
  tell(`Seed: ${printable(seed)}`);
}
