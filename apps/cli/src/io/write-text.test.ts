import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../test/turnkit.js";
import { writeText } from "./write-text.js";

test("replaces a file without ever writing into the old one", () => {
  const folder = folderWith({ save: "old" });
  linkSync(join(folder, "save"), join(folder, "witness"));
  writeText(join(folder, "save"), "new");
  const contents = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  expect(contents).toEqual(["new", "old"]);
});

test.skipIf(process.platform === "win32")("follows a link and keeps permissions", () => {
  const folder = folderWith({ save: "old" });
  const [save, link] = [join(folder, "save"), join(folder, "link")];
  chmodSync(save, 0o600);
  symlinkSync(save, link);
  writeText(link, "new");
  expect(readFileSync(save, "utf8")).toBe("new");
  expect([lstatSync(link).isSymbolicLink(), statSync(save).mode & 0o777]).toEqual([true, 0o600]);
});

test("says why it cannot write", () => {
  const folder = folderWith();
  expect(() => writeText(join(folder, "absent", "save"), "")).toThrow("no such file or folder.");
  expect(() => writeText(folder, "")).toThrow(`Cannot write ${folder}`);
});
