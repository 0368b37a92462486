import { expect, test } from "vitest";
import { VERSION_1_LINKS } from "../test/version-1-links.js";
import { copied, expectText, field, press, SITE, visit } from "./visit.js";

test.each([
  ["jungle", /Zoé · You.*Engine, level 5.*g3–g4a7–a6.*Rules Leiden/],
  ["duel", /Zoé wins 66\.67%/],
  ["calculator", /= 7\/6/],
  ["characters", /Zoé takes 7\.5 damage \(HP 32\.5\)/],
  ["dice", /2d6 # épée16\.67%.*1d1225\.00%/],
  ["battle", /Imp 1 8 \/ 9.*Imp 2 8 \/ 9.*Round 2: Imp 1 to choose/],
])("a version 1 link to %s opens, and so does its copy", async (path, expected) => {
  const page = await visit(VERSION_1_LINKS[path]);
  await expectText(page.getByRole("main")).toMatch(expected);
  const copy = await copied(page, "Copy link");
  await expectText((await visit(copy.slice(SITE.length))).getByRole("main")).toMatch(expected);
});

test("a damaged or newer link gets a message above a working page", async () => {
  const page = await visit("");
  for (const link of Object.values(VERSION_1_LINKS)) {
    await page.goto(SITE + link.slice(0, -4));
    await expectText(page.getByRole("alert")).toMatch(/This link could not be opened.*cut short/);
    await page.goto(SITE + link.replace(/v=1$/, "v=4"));
    await expectText(page.getByRole("alert")).toContain("newer playground");
    await expectText(page.getByRole("region", { name: "Code" })).toContain("import {");
  }
  await page.goto(`${SITE}#/chess`);
  await expectText(page.getByRole("alert")).toContain("names no page");
});

test("folded code is whole when copied or selected, and can be unfolded", async () => {
  const page = await visit("#/characters");
  const code = await copied(page, "Copy code");
  expect(code).toContain(await field(page, "Script").inputValue());
  const shown = page.getByRole("region", { name: "Code" }).locator("pre");
  await shown.selectText();
  expect((await page.evaluate(() => String(getSelection()))).trim()).toBe(code);
  const { height } = await shown.boundingBox();
  await page.getByRole("button", { name: "show the rest" }).first().click();
  await expect.poll(async () => (await shown.boundingBox()).height).toBeGreaterThan(height);
  await expectText(page.locator(".code-head code")).toBe("@rpg/characters");
});

test("a right-to-left name leaves the code around it in order", async () => {
  const page = await visit("#/duel");
  await field(page, "Name").first().fill("אביר");
  const name = page.locator(".code .string", { hasText: "אביר" });
  const hitPoints = page.locator(".code .number", { hasText: "68" });
  expect((await name.boundingBox()).x).toBeLessThan((await hitPoints.boundingBox()).x);
});

test("without a clipboard, the link is offered to copy by hand", async () => {
  const hide = () => Object.defineProperty(navigator, "clipboard", { value: undefined });
  const page = await visit(VERSION_1_LINKS.calculator, { prepare: (context) => context.addInitScript(hide) });
  await press(page, "Copy link");
  expect(await field(page, "Text to copy").inputValue()).toBe(SITE + VERSION_1_LINKS.calculator);
});
