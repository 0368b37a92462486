// The checks on what callers pass. Each gives its value back; `what` is the subject of its message.
import { ArenaError } from "./arena-error.js";

const MAX_NAME_LENGTH = 200;
const SHOWN_LENGTH = 60;

/** A value as a message shows it: briefly, and with text in quotes. */
export function show(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > SHOWN_LENGTH ? `${value.slice(0, SHOWN_LENGTH)}…` : value);
  }
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "a list" : "an object";
}

/** A whole number with its thousands set apart, the same in every locale. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function refuse(what: string, expected: string, value: unknown): never {
  throw new ArenaError("invalid-argument", `${what} must be ${expected}, not ${show(value)}.`);
}

export function refuseOverLimit(message: string, limit: number): never {
  throw new ArenaError("limit-exceeded", message, { limit });
}

export function requireWhole(value: unknown, what: string, min = 0, max = Number.MAX_SAFE_INTEGER): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < min) {
    refuse(what, `a whole number of at least ${grouped(min)}`, value);
  }
  if (value > max) refuseOverLimit(`${what} must be at most ${grouped(max)}, not ${value}.`, max);
  return value + 0; // Turns -0 into 0.
}

export function requireNumber(value: unknown, what: string, min: number, max: number): number {
  if (typeof value === "number" && value >= min && value <= max) return value + 0;
  return refuse(what, `a number from ${min} to ${max}`, value);
}

export function requireText(value: unknown, what: string, maxLength = MAX_NAME_LENGTH): string {
  if (typeof value !== "string") refuse(what, "a text", value);
  if (value.length <= maxLength) return value;
  return refuseOverLimit(`${what} must have at most ${grouped(maxLength)} characters.`, maxLength);
}

export function requireChoice<const Choice>(
  value: unknown,
  what: string,
  choices: readonly Choice[],
): Choice {
  return choices.find((choice) => choice === value) ?? refuse(what, choices.map(show).join(" or "), value);
}

export function requireList(value: unknown, what: string, maxLength: number): readonly unknown[] {
  if (!Array.isArray(value)) refuse(what, "a list", value);
  if (value.length > maxLength) {
    refuseOverLimit(`${what} must have at most ${grouped(maxLength)} entries.`, maxLength);
  }
  return Array.from(value); // A hole becomes `undefined`, which no check lets through.
}

export function optionalFunction<Callback>(value: Callback | undefined, what: string): Callback | undefined {
  return value === undefined || typeof value === "function" ? value : refuse(what, "a function", value);
}

/** Requires an object with no other keys than `names`, so that a misspelt one cannot pass unnoticed. */
export function requireFields<Name extends string>(
  value: unknown,
  what: string,
  names: readonly Name[],
): Partial<Record<Name, unknown>> {
  if (typeof value !== "object" || value === null || Symbol.iterator in value)
    refuse(what, "a plain object", value);
  const unknown = Object.keys(value).find((key) => !names.includes(key as Name));
  if (unknown === undefined) return value;
  throw new ArenaError("invalid-argument", `${what} can hold ${names.join(", ")}, but not ${show(unknown)}.`);
}
