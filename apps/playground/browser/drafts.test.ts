import { expect, test } from "vitest";
import { expectText, field, goTo, visit } from "./visit.js";

const expectValue = (page, name) => expect.poll(() => field(page, name).inputValue());

test("a script and a pasted record outlive a reload on another page", async () => {
  const page = await visit("#/jungle");
  const openDrawer = () => page.locator("summary", { hasText: "Record" }).click();
  await openDrawer();
  await field(page, "Paste a record").fill("1. g3g4");
  await goTo(page, "Characters");
  await field(page, "Script").fill("hero mage|Ann");
  await goTo(page, "Calculator");
  await page.reload();
  await goTo(page, "Characters");
  await expectValue(page, "Script").toBe("hero mage|Ann");
  await goTo(page, "Jungle");
  await openDrawer();
  await expectValue(page, "Paste a record").toBe("1. g3g4");
});

test("going back shows the older input, and the page's tab still gives the last one typed", async () => {
  const page = await visit("#/calculator");
  await field(page, "Formula").fill("111");
  await expect.poll(() => page.url()).toContain("text=111");
  await goTo(page, "Jungle", "Calculator");
  await field(page, "Formula").fill("222");
  await page.goBack();
  await page.goBack();
  await expectValue(page, "Formula").toBe("111");
  await page.getByRole("link", { name: "Calculator" }).click();
  await expectValue(page, "Formula").toBe("222");
});

test("an input that no link can hold says so, and outlives a reload", async () => {
  const page = await visit("#/characters");
  const script = `# ${"ж".repeat(22_000)}`;
  await field(page, "Script").fill(script);
  await expectText(page.locator(".notice")).toContain("too long to share");
  await page.reload();
  await expectValue(page, "Script").toBe(script);
});
