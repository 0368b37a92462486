import {
  chmodSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from "node:fs";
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

test("refuses a read-only file, for the superuser too", () => {
  const save = join(folderWith({ save: "old" }), "save");
  chmodSync(save, 0o444);
  expect(() => writeText(save, "new")).toThrow("it is read-only.");
  expect(readFileSync(save, "utf8")).toBe("old");
});

test.skipIf(process.platform === "win32")(
  "follows a chain of links to a file that is still to be made",
  () => {
    const folder = folderWith();
    mkdirSync(join(folder, "real/deep"), { recursive: true });
    symlinkSync("real/deep", join(folder, "short"));
    symlinkSync("../second", join(folder, "real/deep/first"));
    symlinkSync("save", join(folder, "real/second"));
    symlinkSync("circle", join(folder, "circle"));
    writeText(join(folder, "short/first"), "new");
    expect(readFileSync(join(folder, "real/save"), "utf8")).toBe("new");
    expect(() => writeText(join(folder, "circle"), "")).toThrow("its links go round in a circle.");
  },
);
