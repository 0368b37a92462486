import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isOwnAddress, useAddress } from "../links/use-address.js";
import { adopt, bringBack, follow, open, replace, returnToStored, update } from "./keeping.js";
import { fieldsOf, type Match } from "./match.js";
import { STORAGE_KEY } from "./stored-match.js";

/**
 * The match on the board, kept across pages, reloads and tabs by the rules of `keeping.ts`.
 * Those write to storage, which is safe in an updater because Preact runs it once, and at once.
 */
export function useKeptMatch(query: string) {
  const [{ match, obstacle, replaced, linkProblem }, setKept] = useState(() => open(query, isOwnAddress()));
  const fields = useMemo(() => fieldsOf(match), [match]);
  useAddress("jungle", obstacle && !linkProblem ? fields : undefined);

  useLayoutEffect(() => {
    // Left in the address, a link would bring its old position back on a reload.
    if (!obstacle && !linkProblem && location.hash.startsWith("#/jungle?")) {
      history.replaceState(null, "", "#/jungle");
    }
  }, [obstacle, linkProblem]);

  useLayoutEffect(() => {
    const onStorage = ({ key }: StorageEvent) => key === STORAGE_KEY && setKept(follow);
    addEventListener("storage", onStorage);
    return () => removeEventListener("storage", onStorage);
  }, []);

  return {
    match,
    fields,
    obstacle,
    linkProblem,
    update: (next: Match) => setKept((kept) => update(kept, next)),
    replace: (next: Match) => setKept((kept) => replace(kept, next)),
    /** `undefined` when no game is on offer. */
    bringBack: replaced && (() => setKept(bringBack)),
    adopt: () => setKept(adopt),
    returnToStored: () => setKept(returnToStored),
  };
}
