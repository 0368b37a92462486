import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { attempt } from "../attempt.js";
import { readLink } from "../links/link.js";
import { useAddress } from "../links/use-address.js";
import { fieldsOf, firstMatch, isUnderWay, MATCH_SCHEMA, type Match, matchOf } from "./match.js";
import { loadMatch, STORAGE_KEY, type Stored, storeMatch } from "./stored-match.js";

/** Why the match on the board is not being stored. It is then kept in the address. */
export type Obstacle =
  Extract<Stored, { kind: "unreadable" }> | { kind: "unavailable" | "link" | "other-tab" };

interface Kept {
  readonly match: Match;
  readonly obstacle?: Obstacle | undefined;
  readonly linkProblem?: string | undefined;
}

/** The last match that storage could not take, so that a look at another page does not lose it. */
let unstored: Match | undefined;

/** The match on the board, kept across reloads. A stored game gives way to another only on `adopt`. */
export function useKeptMatch(query: string) {
  const [{ match, obstacle, linkProblem }, setKept] = useState(() => open(query));
  const fields = useMemo(() => fieldsOf(match), [match]);
  useAddress("jungle", obstacle && !linkProblem ? fields : undefined);
  if (obstacle?.kind === "unavailable" || obstacle?.kind === "unreadable") unstored = match;

  useLayoutEffect(() => {
    if (obstacle || linkProblem) return;
    if (!storeMatch(fields)) setKept((kept) => ({ ...kept, obstacle: { kind: "unavailable" } }));
    // Left in the address, a link would bring its old position back on a reload.
    else if (location.hash.startsWith("#/jungle?")) history.replaceState(null, "", "#/jungle");
  }, [fields, obstacle, linkProblem]);

  useLayoutEffect(() => {
    const standAside = ({ key, newValue }: StorageEvent) => {
      if (key !== STORAGE_KEY || newValue === null) return;
      setKept((kept) => ({ ...kept, obstacle: { kind: "other-tab" } }));
    };
    addEventListener("storage", standAside);
    return () => removeEventListener("storage", standAside);
  }, []);

  return {
    match,
    fields,
    obstacle,
    linkProblem,
    setMatch: (next: Match) => setKept((kept) => ({ match: next, obstacle: kept.obstacle })),
    /** Stores the match on the board, in place of whatever is stored. */
    adopt: () => setKept((kept) => ({ match: kept.match })),
    returnToStored: () => setKept(open("")),
  };
}

function open(query: string): Kept {
  const stored = loadMatch();
  const link = query ? attempt(() => matchOf(readLink(MATCH_SCHEMA, query))) : undefined;
  const own = stored.kind === "match" ? stored.match : undefined;
  const kept = { match: link?.value ?? own ?? unstored ?? firstMatch(), linkProblem: link?.problem };

  if (stored.kind === "unreadable") return { ...kept, obstacle: stored };
  if (stored.kind === "unavailable") return { ...kept, obstacle: { kind: "unavailable" } };
  const wouldLose = own && isUnderWay(own) && fieldsOf(own).record !== fieldsOf(kept.match).record;
  return wouldLose ? { ...kept, obstacle: { kind: "link" } } : kept;
}
