// Sets up a copy of the checkout as its owner would, with one scope renamed. Then publishes the first five packages,
// the rest and a patch from it, to a registry of its own.
import { deepEqual, equal, ok } from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { installInto } from "./consumer/project.js";
import { useInstalled } from "./consumer/use-installed.js";
import { confinedTo, requireRegistry, scopesOf } from "./release/confine.js";
import { startRegistry } from "./release/registry.js";
import { passed, run, scratchFolder } from "./shell.js";
import { commitAll, copyCheckout, type Package, publishedPackages, readPackage } from "./workspace.js";

const REPOSITORY = "git+https://example.invalid/owner/turnkit.git";
const [OLD_SCOPE, NEW_SCOPE] = ["@jungle", "@rehearsed"];
const renamed = (name: string) => name.replace(`${OLD_SCOPE}/`, `${NEW_SCOPE}/`);
const PATCHED = renamed("@jungle/model");
const NOTE = "A patch, for the rehearsal.";

if (process.argv.length > 2)
  throw new Error("The rehearsal takes no arguments, and no registry but its own.");

const scratch = scratchFolder();
const copy = join(scratch, "checkout");
copyCheckout(copy);
run(copy, ["npm", "run", "set-repository", "--", REPOSITORY, `${OLD_SCOPE}=${NEW_SCOPE}`]);
passed(`the copy has a repository, and ${NEW_SCOPE} in place of ${OLD_SCOPE}`);
const registry = await startRegistry(join(scratch, "registry"));
const confined = confinedTo(registry, scratch);
passed(`a registry with no uplinks listens on ${registry}`);

const isPublished = async ({ name }: Package) => (await fetch(`${registry}${name}`)).ok;
const all = release("release:five");
const published = await Promise.all(all.map(isPublished));
const six = all.filter((_, index) => published[index]);
deepEqual(
  six.map(({ folder }) => basename(folder)),
  ["arena-core", "arena-dice", "jungle-cli-symbols", "jungle-model", "rpg-characters", "rpn-stack"],
);
const imports = six.map(({ name }) => `require("${name}");`).join("");
run(install("five", six), [process.execPath, "-e", imports]);
passed("release:five publishes the first five and the dice alone, which install and load");

const first = release();
passed(`released ${first.map(({ name, version }) => `${name}@${version}`).join(", ")}`);
const firstProject = install("first", first);
useInstalled(firstProject, renamed);
for (const { name, folder } of first) {
  const { repository } = readPackage(join(firstProject, "node_modules", name));
  deepEqual([repository?.url, join(copy, repository?.directory ?? "")], [REPOSITORY, folder]);
}
passed("each published package names the repository, and its folder there");

writeFileSync(join(copy, ".changeset/rehearsal.md"), `---\n"${PATCHED}": patch\n---\n\n${NOTE}\n`);
const second = release();
const before = first.find(({ name }) => name === PATCHED) as Package;
const patched = before.version.replace(/\d+$/, (patch) => `${Number(patch) + 1}`);
deepEqual(
  second.map(({ version }) => version),
  first.map(({ name, version }) => (name === PATCHED ? patched : version)),
);
const changelog = readFileSync(join(before.folder, "CHANGELOG.md"), "utf8");
ok(changelog.split(/^## /m)[1].startsWith(patched) && changelog.split(/^## /m)[1].includes(NOTE), changelog);
ok(run(copy, ["git", "tag"]).split("\n").includes(`${PATCHED}@${patched}`), "The patch has no tag.");
passed(
  `${PATCHED} went from ${before.version} to ${patched}, with its changelog and tag; no other version moved`,
);

const dependents = second.filter(({ dependencies = {} }) => PATCHED in dependencies);
const project = install("second", dependents);
const installed = (name: string) => readPackage(join(project, "node_modules", name));
equal(installed(PATCHED).version, patched);
for (const { name } of dependents) equal(installed(name).dependencies?.[PATCHED], `^${before.version}`);
ok(run(project, [join(project, "node_modules/.bin/turnkit"), "jungle"]).includes("🦁"));
passed(`${dependents.map(({ name }) => name).join(", ")} ask for ^${before.version}, get ${patched} and run`);

/** The owner's steps, as in docs/releasing.md. */
function release(script = "release"): Package[] {
  run(copy, ["npm", "run", "changeset", "--", "version"], confined);
  commitAll(copy, "Version packages");
  const packages = publishedPackages(copy);
  requireRegistry(registry, copy, packages, confined);
  run(copy, ["npm", "run", script], confined);
  return packages;
}

/** Our scopes come from the rehearsal's registry. It has no uplinks, so other people's come from the usual one. */
function install(name: string, packages: readonly Package[]): string {
  const folder = join(scratch, name);
  const scopes = scopesOf(publishedPackages(copy));
  const npmrc = scopes.map((scope) => `${scope}:registry=${registry}\n`).join("");
  installInto(
    folder,
    packages.map((found) => found.name),
    `${npmrc}noproxy=127.0.0.1\n`,
  );
  const lock = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8"));
  for (const { name, version } of packages) {
    const { resolved, version: found } = lock.packages[`node_modules/${name}`];
    ok(resolved.startsWith(registry) && found === version, `${name}@${found} came from ${resolved}.`);
  }
  return folder;
}
