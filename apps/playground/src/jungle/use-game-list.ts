import { useLayoutEffect, useState } from "preact/hooks";
import { attempt } from "../attempt.js";
import { readLink } from "../links/link.js";
import {
  addGame,
  changeGame,
  deleteGame,
  type GameList,
  isUnsaved,
  loadGames,
  refresh,
  showGame,
} from "./game-list.js";
import { fieldsOf, MATCH_SCHEMA, type Match, type MatchFields, matchOf } from "./match.js";
import type { Entry, ListedGame } from "./storage.js";

/** What the browser's history keeps of the page, for a reload and the Back button. It works where storage does not. */
interface Visit {
  /** That of the game on the board. */
  readonly key: string;
  readonly inTab: readonly (MatchFields & { key: string; changedAt: number; isUntouched: boolean })[];
}

/** Outlives a look at another page. */
let lastList: GameList | undefined;

/** The list of games, with that of the link in `query` added. It follows other tabs. */
export function useGameList(query: string) {
  const [link] = useState(() => (query ? attempt(() => matchOf(readLink(MATCH_SCHEMA, query))) : undefined));
  const [list, setList] = useState(() => (link?.value ? addGame(resume(), link.value) : resume()));

  useLayoutEffect(() => {
    // Left in the address, a link would add its game again on a reload.
    if (link?.value) history.replaceState(null, "", "#/jungle");
  }, [link]);

  useLayoutEffect(() => {
    lastList = list;
    // Browsers refuse this when it comes as fast as a held key repeats.
    attempt(() => history.replaceState({ jungle: visitOf(list) }, ""));
    if (list.entries.some(isUnsaved)) addEventListener("beforeunload", askBeforeLeaving);
    else removeEventListener("beforeunload", askBeforeLeaving);
  }, [list]);

  // The updaters write to storage, which is safe because Preact runs each once, and at once.
  const show = (key: string) => setList((now) => showGame(now, key));
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function followHistory() {
      const visit = thisVisit();
      if (visit) show(visit.key);
    }
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => setList(refresh), { signal });
    addEventListener("popstate", followHistory, { signal });
    return () => listening.abort();
  }, []);

  return {
    list,
    linkProblem: link?.problem,
    show,
    add: (match: Match) => setList((now) => addGame(now, match)),
    /** Takes what the match that was drawn has become. */
    change: (match: Match) => setList((now) => changeGame(now, list.current.match, match)),
    remove: (entry: Entry) => setList((now) => deleteGame(now, entry)),
  };
}

function resume(): GameList {
  const visit = thisVisit();
  if (lastList) return showGame(lastList, visit?.key ?? lastList.current.key);
  return loadGames(visit?.inTab.flatMap(restore) ?? [], visit?.key);
}

function thisVisit(): Visit | undefined {
  return history.state?.jungle;
}

function visitOf({ entries, current }: GameList): Visit {
  const inTab = entries.flatMap(({ key, match, changedAt, text }) =>
    match && text === undefined
      ? [{ key, changedAt, isUntouched: match.isUntouched, ...fieldsOf(match) }]
      : [],
  );
  return { key: current.key, inTab };
}

/** A game that has outgrown the limit on records cannot be read back. */
function restore({ key, changedAt, isUntouched, ...fields }: Visit["inTab"][number]): ListedGame[] {
  const { value: match } = attempt(() => matchOf(fields));
  return match ? [{ key, changedAt, match: { ...match, isUntouched } }] : [];
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}
