import { useLayoutEffect } from "preact/hooks";
import { attempt } from "../attempt.js";
import type { Schema } from "./fields.js";
import { writeLink } from "./link.js";

/** Browsers refuse an address that changes as fast as a held key repeats. */
const SETTLE_MS = 150;

/** A name for the present entry of the tab's history, which it keeps through a reload, Back and Forward. */
export function historyEntry(): string {
  const known: unknown = history.state?.entry;
  if (typeof known === "string") return known;
  const entry = Math.random().toString(36).slice(2);
  history.replaceState({ entry }, "");
  return entry;
}

/** Keeps an input in the address bar, from where it can be copied. Without `fields`, leaves the address alone. */
export function useAddress(
  path: string,
  fields: Readonly<Record<string, string>> | undefined,
  schema?: Schema,
): void {
  useLayoutEffect(() => {
    if (!fields) return undefined;
    const before = location.hash;
    const timer = setTimeout(() => {
      // The user may have just followed a link, of which the page has not yet been told.
      if (location.hash !== before) return;
      // Without the "?", a click on the page's own tab would overwrite this entry of the history.
      const address = attempt(() => writeLink(path, fields, schema)).value ?? `#/${path}?`;
      history.replaceState({ entry: historyEntry() }, "", address);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [path, fields, schema]);
}
