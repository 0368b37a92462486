// Checks at the border. Each gives its value back, and `what` starts the message if it throws.

import { quote } from "../text/wording.js";
import { MAX_AMOUNT, MAX_DESCRIPTION_LENGTH, MAX_LIST, MAX_NAME_LENGTH } from "./limits.js";
import { RpgError } from "./rpg-error.js";

export function invalid(what: string, expected: string, value: unknown): RpgError {
  return new RpgError("invalid-argument", `${what} must be ${expected}, not ${quote(value)}.`);
}

export function requireAtMost(count: number, max: number, what: string): void {
  if (count > max)
    throw new RpgError("limit-exceeded", `Too many ${what}: the limit is ${max}.`, { limit: max });
}

export function requireShort(text: string, max: number, what: string): string {
  if (text.length <= max) return text;
  throw new RpgError(
    "limit-exceeded",
    `${what} is ${text.length} characters long, and the limit is ${max}.`,
    { limit: max },
  );
}

export function requireName(value: string, what: string): string {
  if (typeof value !== "string" || value.trim() === "") throw invalid(what, "text that is not blank", value);
  return requireShort(value, MAX_NAME_LENGTH, what);
}

export function requireDescription(value = ""): string {
  if (typeof value !== "string") throw invalid("A description", "text", value);
  return requireShort(value, MAX_DESCRIPTION_LENGTH, "A description");
}

export function requireNumber(value: number, what: string, min = 0, max = MAX_AMOUNT): number {
  // Adding 0 turns -0, which JSON cannot keep, into 0.
  if (typeof value === "number" && value >= min && value <= max) return value + 0;
  throw badNumber(value, what, min, max);
}

function badNumber(value: number, what: string, min: number, max: number): RpgError {
  if (typeof value !== "number") return invalid(what, "a number", value);
  if (!Number.isFinite(value)) return invalid(what, "a finite number", value);
  if (value < min) return invalid(what, `at least ${min}`, value);
  return new RpgError("limit-exceeded", `${what} must be at most ${max}, not ${value}.`, { limit: max });
}

export function requireWhole(value: number, what: string, min = 0, max = MAX_AMOUNT): number {
  const number = requireNumber(value, what, min, max);
  if (!Number.isInteger(number)) throw invalid(what, "a whole number", value);
  return number;
}

export function requireBoolean(value: boolean, what: string): boolean {
  if (typeof value !== "boolean") throw invalid(what, "true or false", value);
  return value;
}

export function requireFunction<Value>(value: Value, what: string): Value {
  if (typeof value !== "function") throw invalid(what, "a function", value);
  return value;
}

export function requireCharacterClass<Class>(value: Class, what: string): Class {
  if (typeof value === "function" && typeof value.prototype?.takeDamage === "function") return value;
  throw invalid(what, "a class that extends Character", value);
}

export function requireOneOf<Name extends string>(value: Name, what: string, names: readonly Name[]): Name {
  if (!names.includes(value)) throw invalid(what, `one of ${names.join(", ")}`, value);
  return value;
}

/** An object with no key outside `keys`. */
export function requireOptions<Options extends object>(
  value: Options,
  what: string,
  keys: readonly (keyof Options & string)[],
): Options {
  if (!isRecord(value) || Symbol.iterator in value) throw invalid(what, "a plain object", value);
  const stray = Object.keys(value).find((key) => !(keys as readonly string[]).includes(key));
  if (stray === undefined) return value;
  throw new RpgError(
    "invalid-argument",
    `${what} cannot have the key ${quote(stray)}. The keys are ${keys.join(", ")}.`,
  );
}

/** For each option, a check that gives what to keep of it. */
export type Checks<Options> = {
  readonly [Key in keyof Options]-?: (value: NonNullable<Options[Key]>, what: string) => Options[Key];
};

/** Gives a frozen copy of the options that `checks` names and that are given. */
export function checked<Options extends object>(options: Options, checks: Checks<Options>): Options {
  const entries = (Object.keys(checks) as (keyof Options & string)[]).flatMap((key) =>
    options[key] === undefined ? [] : [[key, checks[key](options[key] as never, key)]],
  );
  return Object.freeze(Object.fromEntries(entries));
}

export const keysOf = <Options>(checks: Checks<Options>) => Object.keys(checks) as (keyof Options & string)[];

export const requireNames = (names: readonly string[], what: string): readonly string[] =>
  requireList(names, what, (name) => requireName(name, `Each entry of ${what}`));

/** Gives a frozen copy, each entry passed through `check`. */
export function requireList<Entry, Checked>(
  value: readonly Entry[],
  what: string,
  check: (entry: Entry) => Checked,
): readonly Checked[] {
  if (!Array.isArray(value)) throw invalid(what, "a list", value);
  requireAtMost(value.length, MAX_LIST, `entries in ${what}`);
  return Object.freeze(Array.from(value, (entry: Entry) => check(entry)));
}

export function requireIterable<Entry>(value: Iterable<Entry>, what: string): Iterable<Entry> {
  if (typeof value !== "object" || typeof value?.[Symbol.iterator] !== "function")
    throw invalid(what, "a list", value);
  return value;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
