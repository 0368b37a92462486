import { expect, test } from "vitest";
import { gameLink, moves, play } from "./board.js";
import { savedGame, stored, storing } from "./stored-game.js";
import { expectText, goTo, press, SITE, visit } from "./visit.js";

/** A tab in the background is drawn rarely, and a click waits for it to be drawn. */
const front = (tab) => tab.bringToFront().then(() => tab);

async function twoTabs(hash) {
  const first = await visit(hash, storing(savedGame("g3g4")));
  const second = await first.context().newPage();
  await second.goto(SITE);
  return [first, second];
}

test("a tab follows the stored game, and a change of level elsewhere costs no move", async () => {
  const [first, second] = await twoTabs("#/jungle");
  await play(await front(second), "a7a6");
  await expectText(moves(first)).toBe("g3–g4\na7–a6");
  await (await front(second)).getByRole("radio", { name: "7", exact: true }).check();
  await first.getByRole("radio", { name: "7", checked: true }).waitFor();
  await play(await front(first), "g4g5");
  await goTo(await front(first), "Calculator", "Jungle");
  await expectText(moves(second)).toBe("g3–g4\na7–a6\ng4–g5");
  await second.reload();
  for (const tab of [first, second]) {
    await expectText(moves(tab)).toBe("g3–g4\na7–a6\ng4–g5");
    expect(await tab.locator(".notice").count()).toBe(0);
  }

  await press(await front(second), "New game");
  await press(await front(first), "Bring it back");
  await expect.poll(() => moves(second).count()).toBe(3);
});

test("a linked game outlives other pages and other tabs, and what it replaces can be brought back", async () => {
  const [linked, other] = await twoTabs(gameLink("a3a4"));
  await play(await front(linked), "a7a6", "a4a5");
  await play(await front(other), "g7g6");
  await goTo(await front(linked), "Calculator", "Jungle");
  await expectText(moves(linked)).toBe("a3–a4\na7–a6\na4–a5");
  await expect.poll(() => stored(linked)).toContain("g7g6");

  await press(await front(linked), "Save this one instead");
  await expectText(moves(other)).toContain("a4–a5");
  await press(await front(linked), "Bring it back");
  await expectText(moves(linked)).toBe("g3–g4\ng7–g6");
  expect(await stored(linked)).toContain("g7g6");
});
