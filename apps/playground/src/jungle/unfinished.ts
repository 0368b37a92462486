// Work on the Jungle page that is no game yet. Where storage is blocked, it lasts only as long as the page.
import { attempt } from "../attempt.js";
import { textsUnder } from "../documents/storage.js";

const PASTED = "turnkit.playground.pasted-record";
const SET_UP = "turnkit.playground.set-up";

/** What this tab has in the box for a record, and has not opened. */
export const pastedRecord = (): string => attempt(() => sessionStorage.getItem(PASTED)).value ?? "";

export function keepPastedRecord(text: string): void {
  attempt(() => sessionStorage.setItem(PASTED, text));
}

/** The FEN of the position that this tab was setting up, or else of the last one that any tab changed. */
export function unfinishedPosition(): string | undefined {
  const own = attempt(() => sessionStorage.getItem(SET_UP)).value;
  const [latest] = textsUnder("localStorage", SET_UP).sort(
    ([, one], [, other]) => Number(other) - Number(one),
  );
  return own ?? latest?.[0].slice(`${SET_UP}.`.length);
}

/**
 * Keeps `fen` in place of `former`, or only forgets that. The FEN is in the key, and the time of the change is the
 * value, so tabs on different positions never write to the same key.
 */
export function keepPosition(fen: string | undefined, former: string | undefined): void {
  attempt(() => {
    if (fen !== undefined) localStorage.setItem(`${SET_UP}.${fen}`, `${Date.now()}`);
    if (former !== undefined && former !== fen) localStorage.removeItem(`${SET_UP}.${former}`);
  });
  attempt(() =>
    fen === undefined ? sessionStorage.removeItem(SET_UP) : sessionStorage.setItem(SET_UP, fen),
  );
}
