import type { Game } from "@jungle/rules";
import { EngineError } from "./engine-error.js";

/** Shows a wrong value within a message. */
export function show(value: unknown): string {
  if (Array.isArray(value)) return "an array";
  if (typeof value === "string") return JSON.stringify(value);
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Refuses anything but an object whose keys are all `known`. */
export function requireOptions(options: unknown, known: readonly string[]): void {
  const expected = `a plain object with any of ${known.join(", ")}`;
  if (typeof options !== "object" || options === null || Symbol.iterator in options) {
    throw new EngineError("invalid-argument", `Expected ${expected}, got ${show(options)}.`);
  }
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray !== undefined) {
    throw new EngineError("invalid-argument", `Unknown option ${show(stray)}: expected ${expected}.`);
  }
}

/** Lets `undefined` through, and whole numbers from 1 to `most`. */
export function requireCount(value: number | undefined, name: string, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= 1 && value <= most)) return;
  const bounds = most === Number.MAX_SAFE_INTEGER ? "of at least 1" : `from 1 to ${most}`;
  throw new EngineError("invalid-argument", `${name} is a whole number ${bounds}, not ${show(value)}.`);
}

/** Lets `undefined` through, and finite numbers above 0. */
export function requireTime(value: number | undefined, name: string): void {
  if (value === undefined || (Number.isFinite(value) && value > 0)) return;
  throw new EngineError("invalid-argument", `${name} is a finite number above 0, not ${show(value)}.`);
}

/** Accepts a game from any copy of `@jungle/rules`. */
export function requireGame(game: Game): void {
  if (typeof game?.fen === "function") return;
  throw new EngineError("invalid-argument", `Expected a Game from @jungle/rules, got ${show(game)}.`);
}
