import { attempt } from "../attempt.js";
import { readFields, requireVersion } from "../links/fields.js";
import { MATCH_SCHEMA, MAX_RECORD_LENGTH, type Match, type MatchFields, matchOf } from "./match.js";

/** The one entry that the playground keeps in `localStorage`. */
export const STORAGE_KEY = "turnkit.playground.jungle";
const VERSION = 1;
const MAX_LENGTH = 400_000;

/** What the browser holds. */
export type Stored =
  | { readonly kind: "nothing" | "unavailable" }
  | { readonly kind: "match"; readonly match: Match }
  | { readonly kind: "unreadable"; readonly text: string; readonly problem: string };

/** Never throws, and changes nothing. */
export function loadMatch(): Stored {
  const { value: text } = attempt(() => localStorage.getItem(STORAGE_KEY));
  if (text === undefined) return { kind: "unavailable" };
  if (text === null) return { kind: "nothing" };
  const { value: match, problem } = attempt(() => parse(text));
  return problem === undefined ? { kind: "match", match } : { kind: "unreadable", text, problem };
}

/** Returns whether it worked: storage may be blocked or full, or the game too long to be read back. */
export function storeMatch(fields: MatchFields): boolean {
  if (fields.record.length > MAX_RECORD_LENGTH) return false;
  const text = JSON.stringify({ version: VERSION, ...fields });
  return attempt(() => localStorage.setItem(STORAGE_KEY, text)).problem === undefined;
}

function parse(text: string): Match {
  if (text.length > MAX_LENGTH) throw new Error("It is longer than any game that the playground saves.");
  const { value: data } = attempt((): unknown => JSON.parse(text));
  if (typeof data !== "object" || data === null) throw new Error("It is damaged: it is not a JSON object.");
  const entries = new Map<string, unknown>(Object.entries(data));
  requireVersion(Number(entries.get("version")), VERSION);
  return matchOf(readFields(MATCH_SCHEMA, entries));
}
