// Puts the owner's repository and scopes into a checkout.
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { filesOf, publishedPackages } from "../workspace.js";
import { scopesOf } from "./confine.js";

const ADDRESS = /^(?:(?:git\+)?https:\/\/([\w.-]+)\/|git@([\w.-]+):)?([\w.-]+(?:\/[\w.-]+?)+)(?:\.git)?\/?$/;
const SCOPE = /^[a-z\d][a-z\d._-]*$/;

/** Reads `OWNER/NAME` on GitHub, or an address that `git clone` takes. Gives the form that npm expects. */
export function repositoryUrl(address: string): string {
  const [, webHost, sshHost, path] = ADDRESS.exec(address) ?? [];
  const host = webHost ?? sshHost;
  if (path === undefined || (host === undefined && path.split("/").length > 2)) {
    throw new Error(`"${address}" is not a repository. Write OWNER/NAME, or its https address.`);
  }
  return `git+https://${host ?? "github.com"}/${path}.git`;
}

/** Reads words such as `jungle=my-jungle`, each name with or without its `@`. */
export function scopeRenames(root: string, words: readonly string[]): Map<string, string> {
  const ours = scopesOf(publishedPackages(root));
  return new Map(
    words.map((word) => {
      const [from, to = "", ...rest] = word.split("=").map((scope) => scope.replace(/^@/, ""));
      if (!SCOPE.test(to) || rest.length > 0)
        throw new Error(`Expected OLD=NEW in lower case, not "${word}".`);
      if (!ours.includes(`@${from}`)) throw new Error(`There is no scope @${from}, only ${ours.join(", ")}.`);
      return [`@${from}`, `@${to}`];
    }),
  );
}

export function setRepository(root: string, url: string): void {
  for (const folder of [root, ...publishedPackages(root).map((found) => found.folder)]) {
    const file = join(folder, "package.json");
    const directory = relative(root, folder).replaceAll("\\", "/") || undefined;
    const manifest = {
      ...JSON.parse(readFileSync(file, "utf8")),
      repository: { type: "git", url, directory },
    };
    writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
  }
}

/** Renames in manifests, the lockfile, source, docs and changesets. Fixtures stay as their release wrote them. */
export function renameScopes(root: string, renames: ReadonlyMap<string, string>): void {
  for (const file of filesOf(root).filter((name) => !name.includes("/fixtures/"))) {
    const path = join(root, file);
    // Latin-1 carries every other byte through unchanged.
    const text = readFileSync(path, "latin1");
    const renamed = text.replace(/@[\w.-]*\w/g, (scope) => renames.get(scope) ?? scope);
    if (renamed !== text && !text.includes("\0")) writeFileSync(path, renamed, "latin1");
  }
}
