import { expect, test } from "vitest";
import { gameLink, middle, moves, play, square, status, swipe } from "./board.js";
import { expectText, PHONE, visit } from "./visit.js";

test("a piece is dragged with the mouse, and a wrong drop says why", async () => {
  const page = await visit(gameLink(""));
  await square(page, "c3").dragTo(square(page, "c4"));
  await expectText(status(page)).toContain("only the rat swims");
  await square(page, "c3").dragTo(page.getByRole("heading", { name: "Jungle" }));
  await expectText(status(page)).toContain("The wolf on c3 can go to");
  await square(page, "g3").dragTo(square(page, "g4"));
  await expectText(status(page)).toBe("Player 2 to moveThe rat goes from g3 to g4.");
  await play(page, "a7a6");
  await expectText(moves(page)).toBe("g3–g4\na7–a6");
});

test("a finger drags its own pieces, and scrolls the page from any other square", async () => {
  const page = await visit(gameLink(""), PHONE);
  const slide = async (from, to) => swipe(page, await middle(page, from), await middle(page, to));
  await slide("g3", "g4");
  await expectText(moves(page)).toBe("g3–g4");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await slide("a3", "a6");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});
