import { readFile } from "node:fs/promises";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { recordOf } from "./board.js";
import { SITE } from "./visit.js";

/** Where release 0.1.0 stored its one game. */
export const FIRST_KEY = "turnkit.playground.jungle";

/** The text of each game that the browser holds, in no order. */
export const stored = (page: Page): Promise<string[]> =>
  page.evaluate(
    (prefix) =>
      Object.entries<string>(localStorage).flatMap(([key, text]) => (key.startsWith(prefix) ? [text] : [])),
    FIRST_KEY,
  );

/** The moves of each game that the browser holds, sorted. */
export async function storedMoves(page: Page): Promise<string[]> {
  const records = (await stored(page)).map((text): string => JSON.parse(text).record);
  return records.map((record) => record.match(/([a-g]\d){2}/g)?.join(" ") ?? "").sort();
}

/** The options of a browser that holds these texts in the places of games, the first where 0.1.0 put it. */
export function storing(...texts: string[]): BrowserContextOptions {
  const localStorage = texts.map((value, index) => ({ name: FIRST_KEY + (index ? `.${index}` : ""), value }));
  return { storageState: { cookies: [], origins: [{ origin: new URL(SITE).origin, localStorage }] } };
}

/** A game as it is stored, by default between two people. */
export const savedGame = (moves: string, engine = "none"): string =>
  JSON.stringify({ version: 1, record: recordOf(moves), engine, level: "2" });

/** The rows of the list of games. */
export const games = (page: Page): Locator =>
  page.getByRole("region", { name: "Your games" }).getByRole("listitem");

/** Clicks a button that downloads, and gives the file's name and text. */
export async function downloaded(button: Locator): Promise<{ name: string; text: string }> {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}
