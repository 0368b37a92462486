// Packs every published package, lints the tarballs, installs them in a scratch project and uses them there.
import { ok } from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { checkBundles } from "./consumer/check-bundles.js";
import { checkWebAssembly } from "./consumer/check-webassembly.js";
import { installInto } from "./consumer/project.js";
import { useInstalled } from "./consumer/use-installed.js";
import { passed, run, scratchFolder } from "./shell.js";
import { isLibrary, publishedPackages, ROOT } from "./workspace.js";

const MAX_TARBALL_BYTES = 1_000_000;

const scratch = scratchFolder();
const tool = (name: string) => join(ROOT, "tools/node_modules/.bin", name);

const tarballs = publishedPackages().map((found) => {
  const { name, folder } = found;
  const tarball = join(scratch, `${name.slice(1).replace("/", "-")}.tgz`);
  // pnpm turns `workspace:^` into a version range, which npm would leave as it is.
  run(folder, ["pnpm", "pack", "--out", tarball]);
  const { size } = statSync(tarball);
  ok(size < MAX_TARBALL_BYTES, `${name} packs into ${size} bytes, over ${MAX_TARBALL_BYTES}.`);
  run(scratch, [tool("publint"), "run", tarball, "--strict"]);
  // A worker's program exports nothing, so it has no types.
  if (isLibrary(found)) run(scratch, [tool("attw"), tarball, "--exclude-entrypoints", "./worker-program.js"]);
  passed(`${name} packs into ${size} bytes, and passes publint${isLibrary(found) ? " and attw" : ""}`);
  return tarball;
});

const project = join(scratch, "project");
installInto(project, tarballs);
useInstalled(project);
checkBundles(project);
checkWebAssembly(project);

for (const { name } of publishedPackages()) {
  const installed = join(project, "node_modules", name);
  const pages = readFileSync(join(installed, "README.md"), "utf8").match(/docs\/[\w-]+\.md/g) ?? [];
  for (const page of ["CHANGELOG.md", ...pages])
    ok(existsSync(join(installed, page)), `${name} lacks ${page}.`);
}
passed("each package holds its changelog, and the pages that its README links to");
