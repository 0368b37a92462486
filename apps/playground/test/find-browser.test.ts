import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { findBrowser } from "../browser/find-browser.js";

const folder = mkdtempSync(join(tmpdir(), "turnkit-browsers-"));
for (const name of ["chromium", "firefox-esr"]) mkdirSync(join(folder, name));
for (const name of ["google-chrome", "firefox", "mine"])
  writeFileSync(join(folder, name), "", { mode: 0o755 });
afterAll(() => rmSync(folder, { recursive: true }));

describe.each([
  ["Chromium", "CHROMIUM_PATH", "google-chrome"],
  ["Firefox", "FIREFOX_PATH", "firefox"],
])("%s", (browser, setting, program) => {
  test("is a program on PATH, unless its setting names one", () => {
    expect(findBrowser(browser, { PATH: folder })).toBe(join(folder, program));
    expect(findBrowser(browser, { PATH: folder, [setting]: join(folder, "mine") })).toBe(
      join(folder, "mine"),
    );
  });

  test("when missing, is an error that names the setting", () => {
    expect(() => findBrowser(browser, {})).toThrow(`Install it, or set ${setting}`);
    expect(() => findBrowser(browser, { PATH: folder, [setting]: join(folder, "typo") })).toThrow(
      "not a program",
    );
  });
});
