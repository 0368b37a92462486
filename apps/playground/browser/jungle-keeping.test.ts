import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { gameLink, moves, play, recordOf } from "./board.js";
import { savedGame, stored, storing } from "./stored-game.js";
import { copied, expectText, field, press, SITE, visit } from "./visit.js";

async function downloaded(page, button, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  expect(download.suggestedFilename()).toBe(name);
  return readFile(await download.path(), "utf8");
}

test("a reload keeps the game and its players", async () => {
  const page = await visit(gameLink("g3g4"));
  await play(page, "a7a6");
  await page.reload();
  await expectText(moves(page)).toBe("g3–g4\na7–a6");
  expect(await page.getByRole("radio", { name: "No one" }).isChecked()).toBe(true);
});

test("a linked game is played beside the stored one, and replaces it only when asked", async () => {
  const page = await visit(gameLink("a3a4"), storing(savedGame("g3g4")));
  await play(page, "a7a6");
  await expect.poll(() => page.url()).toContain("a7a6");
  await page.reload();
  await expectText(moves(page)).toBe("a3–a4\na7–a6");
  expect(await stored(page)).toBe(savedGame("g3g4"));
  await press(page, "Open my saved game");
  await expectText(moves(page)).toBe("g3–g4");

  await page.goto(SITE + gameLink("c3d3"));
  await press(page, "Save this one instead");
  await expect.poll(() => stored(page)).toContain("c3d3");
});

test("a damaged stored game is offered, and is left alone until it is discarded", async () => {
  const damaged = savedGame("g3g4 a7a6").slice(0, 50);
  const page = await visit("#/jungle", storing(damaged));
  await expectText(page.getByRole("alert")).toContain("Your saved game could not be opened. It is damaged");
  await play(page, "a3a4");
  expect(await downloaded(page, "Download it", "unreadable-jungle-game.txt")).toBe(damaged);
  expect(await stored(page)).toBe(damaged);
  await press(page, "Discard it");
  await expect.poll(() => stored(page)).toContain("a3a4");
});

test("with storage blocked, the game survives another page and a reload", async () => {
  const block = () => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  };
  const page = await visit(gameLink(""), { prepare: (context) => context.addInitScript(block) });
  await expectText(page.locator(".notice")).toContain("cannot be saved");
  await play(page, "g3g4");
  await page.getByRole("link", { name: "Calculator" }).click();
  await field(page, "Formula").waitFor();
  await page.getByRole("link", { name: "Jungle" }).click();
  await expect.poll(() => page.url()).toContain("g3g4");
  await page.reload();
  await expectText(moves(page)).toBe("g3–g4");
});

test("a record goes out by clipboard and file, with its names and comments", async () => {
  const page = await visit(gameLink("g3g4 {Off we go}", { tags: '[Player1 "Zoé"]' }));
  await play(page, "a7a6");
  await page.locator("summary", { hasText: "Record" }).click();
  const record = await copied(page, "Copy record");
  expect(record).toContain('[Player1 "Zoé"]');
  expect(record).toContain("1. g3g4 {Off we go} 1... a7a6 *");
  expect(await downloaded(page, "Download record", "game.jungle")).toBe(record);
});

test("an opened record keeps its variations, marks and clock times through a move, a reload and a download", async () => {
  const study = "1. g3g4?! {[%clk 0:04:58]} (1. a3a4 {why} 1... a7a6 $14)";
  const page = await visit(gameLink(""));
  await page.locator("summary", { hasText: "Record" }).click();
  await field(page, "Paste a record").fill(`${study} *`);
  await press(page, "Open pasted record");
  await play(page, "a7a6");
  await page.reload();
  await page.locator("summary", { hasText: "Record" }).click();
  expect(await downloaded(page, "Download record", "game.jungle")).toContain(`${study} 1... a7a6 *`);
});

test("a record comes in by paste and by file, and a faulty one changes nothing", async () => {
  const page = await visit(gameLink(""));
  await page.locator("summary", { hasText: "Record" }).click();
  await field(page, "Paste a record").fill(recordOf("g3g4"));
  await press(page, "Open pasted record");
  await expectText(moves(page)).toBe("g3–g4");

  await field(page, "Paste a record").fill(recordOf("c3c4"));
  await press(page, "Open pasted record");
  await expectText(page.getByRole("alert")).toMatch(/Line 3: .*only the rat swims/);
  await expectText(moves(page)).toBe("g3–g4");

  const buffer = Buffer.from(`\ufeff${recordOf("a3a4", '[Player2 "<b>Zoé</b>"]')}`, "utf16le");
  await page.getByLabel("Open a file").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await expectText(moves(page)).toBe("a3–a4");
  await expectText(page.locator(".player").last()).toContain("<b>Zoé</b>");
});
