import type { BrowserContextOptions, Page } from "playwright-core";
import { recordOf } from "./board.js";
import { SITE } from "./visit.js";

const KEY = "turnkit.playground.jungle";

/** What the browser holds. */
export const stored = (page: Page): Promise<string | null> =>
  page.evaluate((key) => localStorage.getItem(key), KEY);

/** The options of a browser that holds a text in the stored game's place. */
export const storing = (value: string): BrowserContextOptions => ({
  storageState: {
    cookies: [],
    origins: [{ origin: new URL(SITE).origin, localStorage: [{ name: KEY, value }] }],
  },
});

/** A game between two people, as it is stored. */
export const savedGame = (moves: string): string =>
  JSON.stringify({ version: 1, record: recordOf(moves), engine: "none", level: "2" });
