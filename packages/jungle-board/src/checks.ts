// The checks on what callers pass. `what` is the subject of the message.
import { BoardError } from "./board-error.js";

const SHOWN_LENGTH = 60;

/** A value as a message quotes it. */
export function quote(value: unknown): string {
  if (typeof value === "string")
    return JSON.stringify(value.length > SHOWN_LENGTH ? `${value.slice(0, SHOWN_LENGTH)}…` : value);
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "function" ? "a function" : String(value);
}

export function refuse(what: string, expected: string, value: unknown): never {
  throw new BoardError("invalid-argument", `${what} must be ${expected}, not ${quote(value)}.`);
}

export function requireType<Value>(
  value: Value,
  type: "boolean" | "function" | "string",
  what: string,
): Value {
  return typeof value === type ? value : refuse(what, `a ${type}`, value);
}

export function requireOneOf<Value>(value: Value, choices: readonly Value[], what: string): Value {
  return choices.includes(value) ? value : refuse(what, `one of ${choices.map(quote).join(", ")}`, value);
}

/** A plain object with no other keys than `known`. Gives a copy without those that are `undefined`. */
export function requireKeys<Value extends object>(value: Value, known: readonly string[], what: string) {
  if (typeof value !== "object" || value === null || Symbol.iterator in value)
    refuse(what, "a plain object", value);
  const stray = Object.keys(value).find((key) => !known.includes(key));
  if (stray !== undefined) {
    throw new BoardError(
      "invalid-argument",
      `Unknown key ${quote(stray)} in ${what}. Use ${known.join(", ")}.`,
    );
  }
  const given = Object.entries(value).filter(([, entry]) => entry !== undefined);
  return Object.fromEntries(given) as { [Key in keyof Value]: Exclude<Value[Key], undefined> };
}

/** Tells an element of any window, a frame's too. */
export function isElement(value: unknown): value is Element {
  return (value as Node | undefined)?.nodeType === 1;
}
