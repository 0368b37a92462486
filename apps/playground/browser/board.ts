import type { Locator, Page } from "playwright-core";

/** A record of some moves, after any tags. */
export const recordOf = (moves: string, tags = ""): string => `[JungleRecord "1"]\n${tags}\n${moves} *`;

/** The fragment of a link to a game, by default between two people. */
export function gameLink(moves: string, { engine = "none", tags = "" } = {}): string {
  return `#/jungle?${new URLSearchParams({ record: recordOf(moves, tags), engine, level: "1", v: "1" })}`;
}

/** A square's button. */
export const square = (page: Page, name: string): Locator => page.locator(`[data-square="${name}"]`);

/** The live region that tells the state of the game. */
export const status = (page: Page): Locator => page.getByRole("status", { name: "Game" });

/** The entries of the move list. */
export const moves = (page: Page): Locator =>
  page.getByRole("region", { name: "Moves" }).getByRole("listitem");

/** Plays moves such as `g3g4` with the mouse. */
export async function play(page: Page, ...list: string[]): Promise<void> {
  for (const move of list) {
    await square(page, move.slice(0, 2)).click();
    await square(page, move.slice(2)).click();
  }
}
