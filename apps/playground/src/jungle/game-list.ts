// The games of one tab. Nothing here replaces a game: each function adds one, changes the one on the board if no
// other tab has, or deletes the one that the person named.
import { fieldsOf, type Match, newMatch } from "./match.js";
import { type Entry, erase, type ListedGame, newEntry, readEntries, store } from "./storage.js";

export interface GameList {
  /** The last changed comes first. */
  readonly entries: readonly Entry[];
  /** The one on the board. */
  readonly current: ListedGame;
  /** Whether the last change was refused, because another tab had changed the game first. */
  readonly wasOvertaken?: boolean;
}

/** The stored games and those of `inTab`. On the board is that of `key`, or else the last changed. */
export function loadGames(inTab: readonly ListedGame[], key: string | undefined): GameList {
  const entries = withStored(inTab);
  const games = entries.filter((entry) => entry.match !== undefined).sort(lastChangedFirst);
  const current = games.find((game) => game.key === key) ?? games.at(0);
  return listOf(entries, current ?? newEntry(newMatch({ engine: "player2", level: "3" })));
}

/** The list with a game on the board, and with all that other tabs have done. A game that is gone leaves a new board. */
export function showGame({ entries: known, current: { match } }: GameList, key: string): GameList {
  const entries = withStored(known);
  const found = entries.find((entry) => entry.key === key);
  return listOf(entries, found?.match ? found : newEntry(newMatch(match, match.record.game.rules)));
}

/** The list with all that other tabs have done. */
export function refresh(list: GameList): GameList {
  return showGame(list, list.current.key);
}

/** Adds a game and puts it on the board. If the very same is listed already, that one is shown instead. */
export function addGame(list: GameList, match: Match): GameList {
  const entries = withStored(list.entries);
  const twin = entries.find((entry): entry is ListedGame => !!entry.match && areTwins(entry.match, match));
  return listOf(entries, twin ?? newEntry(match));
}

/** Turns the match on the board from `before` into `match`. If it is `before` no longer, nothing is written. */
export function changeGame(list: GameList, before: Match, match: Match): GameList {
  const latest = refresh(list);
  const { entries, current } = latest;
  if (current.match !== before) return { ...latest, wasOvertaken: true };
  const changed = { key: current.key, match, changedAt: Date.now() };
  // A stored game that cannot be written goes on as a copy, which no other tab can then come into conflict with.
  return listOf(entries, current.text === undefined ? changed : (store(changed) ?? newEntry(match)));
}

/** Deletes an entry for good. */
export function deleteGame(list: GameList, entry: Entry): GameList {
  erase(entry);
  return refresh({ ...list, entries: list.entries.filter(({ key }) => key !== entry.key) });
}

/** Whether closing the tab would lose a game. */
export function isUnsaved({ text, match }: Entry): boolean {
  return text === undefined && match?.isUntouched === false;
}

/** Whether it is a new board that no person has played on. That is not stored, and is listed only while on show. */
export function isBlank({ text, match }: Entry): boolean {
  return text === undefined && match?.isUntouched === true;
}

/** Stores what is unsaved, where that is possible. */
function listOf(known: readonly Entry[], shown: ListedGame): GameList {
  const saved = (game: ListedGame) => (isUnsaved(game) && store(game)) || game;
  const current = saved(shown);
  const others = known
    .filter((entry) => entry.key !== current.key && !isBlank(entry))
    .map((entry) => (entry.match ? saved(entry) : entry));
  return { entries: [current, ...others].sort(lastChangedFirst), current };
}

/** What is stored now, and those of `known` that are in this tab only. */
function withStored(known: readonly Entry[]): Entry[] {
  const stored = readEntries(known);
  const keys = new Set(stored.map(({ key }) => key));
  return [...stored, ...known.filter(({ key, text }) => text === undefined && !keys.has(key))];
}

function areTwins(one: Match, other: Match): boolean {
  if (one.isUntouched || other.isUntouched) return false;
  return JSON.stringify(fieldsOf(one)) === JSON.stringify(fieldsOf(other));
}

function lastChangedFirst(one: Entry, other: Entry): number {
  return other.changedAt - one.changedAt;
}
