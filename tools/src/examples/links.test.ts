import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { fromRoot } from "../../../scripts/paths.js";
import { PAGES } from "./pages.js";

const proseOf = (file) => readFileSync(file, "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub makes them from headings. */
const anchorsOf = (file) =>
  (proseOf(file).match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

/** Each with the file that it leads to. Those to other sites are left out. */
const linksOf = (page) =>
  Array.from(proseOf(fromRoot(page)).matchAll(/\]\(([^):#]*)(?:#([^)]*))?\)/g), ([link, path, anchor]) => ({
    link,
    file: fromRoot(path ? join(dirname(page), path) : page),
    anchor,
  }));

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test("the README leads to every page of docs/", () => {
  const linked = linksOf("README.md").map(({ file }) => file);
  expect(PAGES.filter((page) => page.startsWith("docs/") && !linked.includes(fromRoot(page)))).toEqual([]);
});
