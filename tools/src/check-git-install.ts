// Installs a copy of the checkout from its git URL, and uses the program and each library's subpath.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unscoped } from "../../scripts/entry-points.js";
import { installInto } from "./consumer/project.js";
import { useInstalled } from "./consumer/use-installed.js";
import { passed, scratchFolder } from "./shell.js";
import { copyCheckout } from "./workspace.js";

const scratch = scratchFolder();
const [repository, project] = [join(scratch, "repository"), join(scratch, "project")];
copyCheckout(repository);
installInto(project, ["--allow-git=all", `git+${pathToFileURL(repository)}`]);
passed("npm installs the repository from a git URL");
useInstalled(project, (specifier) => `turnkit/${unscoped(specifier)}`);
