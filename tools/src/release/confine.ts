// Keeps a rehearsal from publishing anywhere but to the registry that it started.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../shell.js";
import type { Package } from "../workspace.js";

export const scopesOf = (packages: readonly Package[]): string[] => [
  ...new Set(packages.map(({ name }) => name.split("/")[0])),
];

/** An environment with none of the user's npm settings or tokens, and `registry` as the only one. */
export function confinedTo(registry: string, folder: string): NodeJS.ProcessEnv {
  const [userconfig, globalconfig] = [join(folder, "user.npmrc"), join(folder, "global.npmrc")];
  writeFileSync(userconfig, `registry=${registry}\n${registry.replace("http:", "")}:_authToken=rehearsal\n`);
  writeFileSync(globalconfig, "");
  const kept = Object.entries(process.env).filter(([name]) => !/^p?npm_|token|_proxy$/i.test(name));
  return {
    ...Object.fromEntries(kept),
    npm_config_userconfig: userconfig,
    npm_config_globalconfig: globalconfig,
    npm_config_update_notifier: "false",
    XDG_CONFIG_HOME: folder,
  };
}

/** Throws unless npm, pnpm and each package's own settings all lead to `registry`. */
export function requireRegistry(
  registry: string,
  root: string,
  packages: readonly Package[],
  env: NodeJS.ProcessEnv,
): void {
  const require = (source: string, found: string) => {
    if (found !== registry) throw new Error(`Refusing to publish: ${source} is ${found}, not ${registry}.`);
  };
  const requireAll = (source: string, settings: Record<string, string>) => {
    for (const [key, value] of Object.entries(settings))
      if (/(^|:)registry$/.test(key)) require(`${key} in ${source}`, value);
  };
  for (const { name, publishConfig = {} } of packages)
    requireAll(`the publishConfig of ${name}`, publishConfig);
  for (const folder of [root, ...packages.map((found) => found.folder)]) {
    for (const client of ["npm", "pnpm"]) {
      const settings = JSON.parse(run(folder, [client, "config", "list", "--json"], env));
      require(`${client}'s registry in ${folder}`, settings.registry);
      for (const scope of scopesOf(packages)) {
        require(`${client}'s registry for ${scope} in ${folder}`, settings[`${scope}:registry`] ?? registry);
      }
    }
  }
}
