// Each game has a key of its own in `localStorage`, so tabs on different games never write to the same one.
import { attempt } from "../attempt.js";
import { readFields, requireVersion } from "../links/fields.js";
import { fieldsOf, MATCH_SCHEMA, MAX_RECORD_LENGTH, type Match, matchOf } from "./match.js";

/** Release 0.1.0 kept its one game under this very key. Later games add a dot and a random name. */
const KEY = "turnkit.playground.jungle";
const VERSION = 1;
const MAX_LENGTH = 400_000;

/** A game of the list. */
export interface ListedGame {
  readonly key: string;
  readonly match: Match;
  /** In milliseconds since 1970, or 0 if that is not known. */
  readonly changedAt: number;
  /** What storage holds under its key. Without that, the game is in this tab only. */
  readonly text?: string;
}

/** What is stored in a game's place, but is damaged or of a newer version. */
interface UnreadableGame {
  readonly key: string;
  readonly match?: undefined;
  readonly changedAt: 0;
  readonly text: string;
  readonly problem: string;
}

export type Entry = ListedGame | UnreadableGame;

/** A game that is not stored yet, under a key that no other has. */
export function newEntry(match: Match): ListedGame {
  const name = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  return { key: `${KEY}.${name}`, match, changedAt: Date.now() };
}

/** All that is stored, and nothing where storage is blocked. An entry of `known` that is unchanged is given again. */
export function readEntries(known: readonly Entry[]): Entry[] {
  const before = new Map(known.map((entry) => [entry.key, entry]));
  const { value: stored = [] } = attempt(() => Object.entries<string>(localStorage));
  return stored
    .filter(([key]) => key === KEY || key.startsWith(`${KEY}.`))
    .map(([key, text]) => {
      const entry = before.get(key);
      return entry?.text === text ? entry : readEntry(key, text);
    });
}

/** The game as it is now stored, or `undefined` if storage is blocked or full, or it is too long to be read back. */
export function store({ key, match, changedAt }: ListedGame): ListedGame | undefined {
  const fields = fieldsOf(match);
  if (fields.record.length > MAX_RECORD_LENGTH) return undefined;
  const text = JSON.stringify({ version: VERSION, ...fields, changedAt });
  const { problem } = attempt(() => localStorage.setItem(key, text));
  return problem === undefined ? { key, match, changedAt, text } : undefined;
}

/** Takes an entry out of storage, if it is there. */
export function erase({ key, text }: Entry): void {
  if (text !== undefined) localStorage.removeItem(key);
}

function readEntry(key: string, text: string): Entry {
  const { value, problem } = attempt(() => parse(text));
  return problem === undefined ? { key, text, ...value } : { key, text, changedAt: 0, problem };
}

function parse(text: string): Pick<ListedGame, "match" | "changedAt"> {
  if (text.length > MAX_LENGTH) throw new Error("It is longer than any game that the playground saves.");
  const { value: data } = attempt((): unknown => JSON.parse(text));
  if (typeof data !== "object" || data === null) throw new Error("It is damaged: it is not a JSON object.");
  const entries = new Map<string, unknown>(Object.entries(data));
  requireVersion(Number(entries.get("version")), VERSION);
  const changedAt = new Date(Number(entries.get("changedAt"))).getTime() || 0;
  return { match: matchOf(readFields(MATCH_SCHEMA, entries)), changedAt };
}
