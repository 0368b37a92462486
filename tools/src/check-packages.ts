// Packs every published package, lints the tarballs, installs them in a scratch project and uses them there.
import { join } from "node:path";
import { checkBundles } from "./consumer/check-bundles.js";
import { installInto } from "./consumer/project.js";
import { useInstalled } from "./consumer/use-installed.js";
import { passed, run, scratchFolder } from "./shell.js";
import { publishedPackages, ROOT } from "./workspace.js";

const scratch = scratchFolder();
const tool = (name: string) => join(ROOT, "tools/node_modules/.bin", name);

const tarballs = publishedPackages().map(({ name, folder, bin }) => {
  const tarball = join(scratch, `${name.slice(1).replace("/", "-")}.tgz`);
  // pnpm turns `workspace:^` into a version range, which npm would leave as it is.
  run(folder, ["pnpm", "pack", "--out", tarball]);
  run(scratch, [tool("publint"), "run", tarball, "--strict"]);
  if (!bin) run(scratch, [tool("attw"), tarball]);
  passed(`${name} packs, and passes publint${bin ? "" : " and attw"}`);
  return tarball;
});

const project = join(scratch, "project");
installInto(project, tarballs);
useInstalled(project);
checkBundles(project);
