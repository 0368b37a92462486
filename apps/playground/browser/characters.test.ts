import { expect, test } from "vitest";
import { expectText, field, press, visit } from "./visit.js";

const transcript = (page) => page.getByRole("region", { name: "Transcript" });

test("a script gives a transcript and a sheet for each character, with names as plain text", async () => {
  const page = await visit("#/characters");
  await field(page, "Script").fill("hero warrior|<img src=x>\nhero mage|Saruman\nattack <img src=x>|Saruman");
  await expectText(transcript(page)).toBe("<img src=x> attacks Saruman\nSaruman takes 16.5 damage (HP 63.5)");
  await expectText(page.getByRole("heading", { level: 3 })).toBe("<img src=x>\nSaruman");
  await expectText(page.getByRole("article", { name: "Saruman" })).toContain("Health 63.5 / 80");
  expect(await page.locator("main img").count()).toBe(0);
});

test("a faulty line is named and can be gone to, and the lines before it still count", async () => {
  const page = await visit("#/characters");
  await field(page, "Script").fill("hero mage|Ann\nlevel Ann\nattack Ann|Bob\nlevel Ann");
  await expectText(page.getByRole("alert")).toContain('Line 3: Unknown character "Bob"');
  await expectText(transcript(page)).toBe("Ann reached level 2!");
  await press(page, "Go to line 3");
  const selected = await field(page, "Script").evaluate((area) =>
    area.value.slice(area.selectionStart, area.selectionEnd),
  );
  expect(selected).toBe("attack Ann|Bob");
});

test("the content changes the sheets, and its faults give their line and path", async () => {
  const page = await visit("#/characters");
  const content = await field(page, "Content").inputValue();
  await field(page, "Script").fill("hero ranger|Ann");
  await field(page, "Content").fill(content.replace('"maxHealth": 90', '"maxHealth": 33'));
  await expectText(page.getByRole("article")).toContain("Health 33 / 33");
  await field(page, "Content").fill(content.replace('"maxHealth": 90', '"maxHealth": "lots"'));
  await expectText(page.getByRole("alert")).toContain("Line 5, classes[0].stats.maxHealth:");
  await expectText(page.locator(".card", { has: transcript(page) })).toMatch(
    /^TranscriptThe content has a problem. Line 5,/,
  );
  await expectText(transcript(page)).toBe("");
});
