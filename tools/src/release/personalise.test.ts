import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../shell.js";
import { folderWith } from "../testing/folder-with.js";
import { readPackage } from "../workspace.js";
import { renameScopes, repositoryUrl, scopeRenames, setRepository } from "./personalise.js";

function checkout() {
  const root = folderWith({ "package.json": "{}", "page.md": "`@one`, @one/a, @two/b, @one-off/c, é." });
  for (const [folder, name] of [
    ["packages/a", "@one/a"],
    ["apps/b", "@two/b"],
  ]) {
    mkdirSync(join(root, folder), { recursive: true });
    writeFileSync(join(root, folder, "package.json"), JSON.stringify({ name }));
  }
  run(root, ["git", "init"]);
  return root;
}

test.each([
  "owner/my.repo",
  "https://github.com/owner/my.repo/",
  "git@github.com:owner/my.repo.git",
  "git+https://github.com/owner/my.repo.git",
])("%s is one repository", (address) => {
  expect(repositoryUrl(address)).toBe("git+https://github.com/owner/my.repo.git");
});

test("a wrong address or scope is refused", () => {
  expect(() => repositoryUrl("github.com/owner/repo")).toThrow("is not a repository");
  expect(() => scopeRenames(checkout(), ["three=four"])).toThrow(
    "There is no scope @three, only @one, @two.",
  );
  expect(() => scopeRenames(checkout(), ["one=Mine"])).toThrow("in lower case");
});

test("scopes are renamed at once and only whole, and each manifest gets its folder", () => {
  const root = checkout();
  renameScopes(root, scopeRenames(root, ["one=two", "@two=@mine"]));
  setRepository(root, "URL");
  expect(readFileSync(join(root, "page.md"), "utf8")).toBe("`@two`, @two/a, @mine/b, @one-off/c, é.");
  expect(readPackage(join(root, "apps/b"))).toMatchObject({
    name: "@mine/b",
    repository: { type: "git", url: "URL", directory: "apps/b" },
  });
});
