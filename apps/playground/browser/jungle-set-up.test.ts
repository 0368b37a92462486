import { expect, test } from "vitest";
import { gameLink, moves, play, square, status } from "./board.js";
import { stored, storedMoves } from "./stored-game.js";
import { expectText, field, PHONE, press, SITE, visit } from "./visit.js";

const verdict = (page) => page.getByRole("status", { name: "Position" });
const animal = (page, title) => page.locator(".palette").getByTitle(title);
const expectFen = (page) => expect.poll(() => field(page, "FEN").inputValue());
const choose = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name, exact: true }).check();

async function settingUp(link, options) {
  const page = await visit(link, options);
  await press(page, "Set up a position");
  return page;
}

test("a position is built on an empty board by touch, which says what is wrong until it can be played", async () => {
  const page = await settingUp(gameLink("g3g4"), PHONE);
  await press(page, "Empty board");
  await expectText(verdict(page)).toBe("Not legal yetThere is no piece on the board.");
  await animal(page, "Player 1's cat").tap();
  await square(page, "b4").tap();
  await expectText(verdict(page)).toMatch(/cat of player 1 on b4 is in the water: only the rat swims/);
  expect(await page.getByRole("button", { name: "Play from here" }).isDisabled()).toBe(true);
  await play(page, "b4d1");
  await expectText(verdict(page)).toMatch(/on d1 is in its own den/);
  await play(page, "d1d8");
  await expectText(verdict(page)).toMatch(/would be over already.*player 2 has no piece/);
  await animal(page, "Player 2's rat").tap();
  await square(page, "b4").tap();
  await choose(page, "First to move", "Player 2");
  await expectText(verdict(page)).toBe("Ready to playPlayer 2 moves first.");

  await press(page, "Play from here");
  await play(page, "b4b3", "d8d9");
  await expectText(status(page)).toContain("Player 1 wins");
  await expect.poll(() => storedMoves(page)).toEqual(["b4b3 d8d9", "g3g4"]);
  expect(await stored(page)).toContainEqual(expect.stringContaining("7/3C3/7/7/7/1r5/7/7/7 b"));
});

test("it starts from the position on show, and pieces are moved, erased, dragged in and placed by keyboard", async () => {
  const page = await visit(gameLink("a1a2 g9g8", { tags: '[FEN "6t/7/7/7/7/7/7/7/E5L w"]' }), {
    viewport: { width: 1280, height: 900 },
  });
  await press(page, "Previous move");
  await press(page, "Set up a position");
  await expectFen(page).toBe("6t/7/7/7/7/7/7/E6/6L b");
  await play(page, "g9a9");
  await choose(page, "Pieces on the board", "Erase");
  await square(page, "g1").click();
  await expectFen(page).toBe("t6/7/7/7/7/7/7/E6/7 b");
  await animal(page, "Player 2's dog").dragTo(square(page, "d5"));
  await expectFen(page).toBe("t6/7/7/7/3d3/7/7/E6/7 b");
  await page.getByRole("radio", { name: "Player 1's rat" }).press("Space");
  await square(page, "g1").press("Enter");
  await expectFen(page).toBe("t6/7/7/7/3d3/7/7/E6/6R b");

  await press(page, "Discard");
  await expectText(moves(page)).toBe("a1–a2\ng9–g8");
  await press(page, "Set up a position");
  await expectFen(page).toBe("6t/7/7/7/7/7/7/E6/6L b");
  expect(await storedMoves(page)).toEqual(["a1a2 g9g8"]);
});

test("a typed FEN is shown or refused with the reason, and is played against the chosen engine", async () => {
  const page = await settingUp("#/jungle");
  await field(page, "FEN").fill(" 6t/7/7/7/7/7/7/7/E6 B 0 9");
  await expectText(verdict(page)).toBe("Ready to playPlayer 2 moves first.");
  await field(page, "FEN").fill("6t/7/7/7/7/7/7/7/E6 x");
  await expectText(verdict(page)).toContain("The side to move is w or b");
  expect(await square(page, "a1").getAttribute("aria-label")).toContain("elephant");
  await choose(page, "First to move", "Player 1");
  await choose(page, "The engine plays", "Player 1");
  await choose(page, "Level", "1");
  await press(page, "Play from here");
  await expectText(moves(page)).toMatch(/^a1–\w+$/);
  await expectText(page.locator(".player").first()).toContain("Engine, level 1");
});

test("an unfinished position outlasts its tab", async () => {
  const first = await settingUp("#/jungle");
  await press(first, "Empty board");
  await animal(first, "Player 1's cat").click();
  await square(first, "b4").click();
  await expectFen(first).toBe("7/7/7/7/7/1C5/7/7/7 w");
  const page = await first.context().newPage();
  await first.close();
  await page.goto(SITE);
  await press(page, "Go on setting up");
  await expectFen(page).toBe("7/7/7/7/7/1C5/7/7/7 w");
});

test("two tabs each keep the position that they set up", async () => {
  const fens = ["6t/7/7/7/7/7/7/7/E6 w", "6r/7/7/7/7/7/7/7/C6 b"];
  const first = await settingUp("#/jungle");
  const second = await first.context().newPage();
  await second.goto(SITE);
  await press(second, "Set up a position");
  await field(first, "FEN").fill(fens[0]);
  await field(second, "FEN").fill(fens[1]);
  await first.reload();
  await press(first, "Go on setting up");
  await expectFen(first).toBe(fens[0]);

  await press(first, "Discard");
  await second.close();
  await first.reload();
  await press(first, "Go on setting up");
  await expectFen(first).toBe(fens[1]);
});

test("a pasted record outlasts a reload until it is opened", async () => {
  const page = await visit("#/jungle");
  await page.getByText("Save or open a game").click();
  await field(page, "Paste a record").fill("1. g3g4 *");
  await page.reload();
  await press(page, "Open pasted record");
  await expectText(moves(page)).toBe("g3–g4");
  await page.reload();
  expect(await page.getByLabel("Paste a record").inputValue()).toBe("");
});
