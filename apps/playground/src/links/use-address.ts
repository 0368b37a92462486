import { useLayoutEffect } from "preact/hooks";
import { attempt } from "../attempt.js";
import { writeLink } from "./link.js";

/** Browsers refuse an address that changes as fast as a held key repeats. */
const SETTLE_MS = 150;

/** The state of the history entries that `useAddress` has written. */
const OWN = "own";

/** Whether this tab wrote the present address, which a reload or the Back button has brought again. */
export const isOwnAddress = (): boolean => history.state === OWN;

/** Keeps an input in the address bar, so that a reload restores it. Without `fields`, leaves the address alone. */
export function useAddress(path: string, fields: Readonly<Record<string, string>> | undefined): void {
  useLayoutEffect(() => {
    if (!fields) return undefined;
    const before = location.hash;
    const timer = setTimeout(() => {
      // The user may have just followed a link, of which the page has not yet been told.
      if (location.hash !== before) return;
      history.replaceState(OWN, "", attempt(() => writeLink(path, fields)).value ?? `#/${path}`);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [path, fields]);
}
