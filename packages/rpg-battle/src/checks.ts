// Checks at the border. Each gives its value back, and `what` starts the message if it throws.

import { BattleError } from "./battle-error.js";

/** Shows any value in a message, briefly and on one line. */
export function quote(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "a list" : "an object";
}

/** The first few names, for a message. */
export function listed(names: readonly string[]): string {
  return names.slice(0, 12).join(", ") + (names.length > 12 ? ` and ${names.length - 12} more` : "");
}

export function invalid(what: string, expected: string, value: unknown): BattleError {
  return new BattleError("invalid-argument", `${what} must be ${expected}, not ${quote(value)}.`);
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !(Symbol.iterator in value);

/** An object with no key outside `keys`. */
export function requireOptions<Options extends object>(
  value: Options,
  what: string,
  keys: readonly (keyof Options & string)[],
): Options {
  if (!isRecord(value)) throw invalid(what, "a plain object", value);
  const stray = Object.keys(value).find((key) => !(keys as readonly string[]).includes(key));
  if (stray === undefined) return value;
  throw new BattleError(
    "invalid-argument",
    `${what} cannot have the key ${quote(stray)}. The keys are ${keys.join(", ")}.`,
  );
}

export function requireWhole(value: number, what: string, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw invalid(what, `a whole number from ${min} to ${max}`, value);
}

export function requireChance(value: number, what: string): number {
  if (typeof value === "number" && value > 0 && value < 1) return value;
  throw invalid(what, "a number above 0 and below 1", value);
}

export function requireFunction<Value>(value: Value, what: string): Value {
  if (typeof value === "function") return value;
  throw invalid(what, "a function", value);
}

export function requireAtMost(count: number, limit: number, what: string): void {
  if (count > limit)
    throw new BattleError("limit-exceeded", `Too many ${what}: the limit is ${limit}.`, { limit });
}
