import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { findChromium } from "../browser/chromium.js";

const folder = mkdtempSync(join(tmpdir(), "turnkit-chromium-"));
mkdirSync(join(folder, "chromium"));
for (const name of ["google-chrome", "mine"]) writeFileSync(join(folder, name), "", { mode: 0o755 });
afterAll(() => rmSync(folder, { recursive: true }));

test("Chromium is a program on PATH, unless CHROMIUM_PATH names one", () => {
  expect(findChromium({ PATH: folder })).toBe(join(folder, "google-chrome"));
  expect(findChromium({ PATH: folder, CHROMIUM_PATH: join(folder, "mine") })).toBe(join(folder, "mine"));
});

test("a missing Chromium is an error that names the setting", () => {
  expect(() => findChromium({})).toThrow("Install it, or set CHROMIUM_PATH");
  expect(() => findChromium({ PATH: folder, CHROMIUM_PATH: join(folder, "typo") })).toThrow("not a program");
});
