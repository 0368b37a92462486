import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "../../scripts/paths.js";
import { run } from "./shell.js";

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly bin?: Record<string, string>;
  readonly exports: Record<string, unknown>;
  readonly dependencies?: Record<string, string>;
  readonly repository?: { readonly url: string; readonly directory?: string };
  readonly publishConfig?: Record<string, string>;
}

export interface Package extends Manifest {
  readonly folder: string;
}

export const ROOT = fromRoot("");

export function readPackage(folder: string): Package {
  return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder };
}

export function publishedPackages(root = ROOT): Package[] {
  return ["packages", "apps"]
    .flatMap((parent) => readdirSync(join(root, parent)).map((name) => join(root, parent, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map(readPackage)
    .filter((candidate) => !candidate.private);
}

export const isLibrary = ({ exports }: Manifest): boolean => "." in exports;

export const libraries = (): Package[] => publishedPackages().filter(isLibrary);

/** The names that users import from a package: its code, or with `json` its data. A worker's program is neither. */
export function specifiersOf({ name, exports }: Manifest, json = false): string[] {
  return Object.keys(exports)
    .filter(
      (subpath) =>
        subpath !== "./package.json" && !subpath.endsWith(".js") && subpath.endsWith(".json") === json,
    )
    .map((subpath) => name + subpath.slice(1));
}

/** The files of a checkout as it stands, uncommitted ones included and ignored ones left out. */
export function filesOf(root: string): string[] {
  const listed = run(root, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  return listed.split("\0").filter((file) => file && existsSync(join(root, file)));
}

/** Copies those files into a new git repository. */
export function copyCheckout(target: string): void {
  for (const file of filesOf(ROOT)) cpSync(join(ROOT, file), join(target, file));
  run(target, ["git", "init", "--initial-branch=main"]);
  const settings = {
    "user.name": "Turnkit",
    "user.email": "turnkit@example.invalid",
    "commit.gpgSign": "false",
    "tag.gpgSign": "false",
  };
  for (const setting of Object.entries(settings)) run(target, ["git", "config", ...setting]);
  commitAll(target, "Copy the checkout");
}

export function commitAll(repository: string, message: string): void {
  run(repository, ["git", "add", "--all"]);
  run(repository, ["git", "commit", "--allow-empty", "--no-verify", "--message", message]);
}
