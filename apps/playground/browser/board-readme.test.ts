import { expect, test } from "vitest";
import { fromRoot } from "../../../scripts/paths.js";
import { readExamples } from "../../../tools/src/examples/read-examples.js";
import { play, square } from "./board.js";
import { ownPage } from "./own-page.js";
import { expectText } from "./visit.js";

const [example] = readExamples(fromRoot("packages/jungle-board/README.md"));
const open = ownPage(example.code, "default-src 'none'; script-src 'self'");

test("the first example of @jungle/board plays a whole game against the engine", async () => {
  const page = await open();
  const [note, voice] = [page.locator("body > p"), page.locator("[aria-live]")];
  await play(page, "c3c4");
  await expectText(note).toContain("only the rat swims");
  await square(page, "c3").click();
  await play(page, "g3g4");
  await expectText(voice).toMatch(/^Player 2: The \w+ goes .* It is Player 1's turn\.$/);
  expect(await square(page, "g4").getAttribute("aria-label")).toBe("g4, Player 1's rat, rank 1");
  expect(page.workers()).toHaveLength(1);

  // The first legal move each time, until the game is over.
  while ((await note.textContent()) === "") {
    await page.evaluate(() => {
      const board = document.querySelector("#board > *").shadowRoot;
      for (const piece of board.querySelectorAll(".movable")) {
        piece.click();
        const destination = board.querySelector(".destination, .prey");
        if (destination) return destination.click();
      }
    });
    await expectText(voice).not.toContain("Player 2's turn");
  }
  await expectText(note).toMatch(/^(Player \d wins|Draw)/);
});
