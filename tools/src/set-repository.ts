// `npm run set-repository -- ADDRESS [OLD=NEW...]`: see docs/releasing.md.
import { renameScopes, repositoryUrl, scopeRenames, setRepository } from "./release/personalise.js";
import { run } from "./shell.js";
import { publishedPackages, ROOT } from "./workspace.js";

try {
  const [address, ...words] = process.argv.slice(2);
  if (address === undefined) throw new Error("Usage: npm run set-repository -- OWNER/NAME [OLD=NEW...]");
  const [url, renames] = [repositoryUrl(address), scopeRenames(ROOT, words)];
  renameScopes(ROOT, renames);
  setRepository(ROOT, url);
  // New names need new links in node_modules, and change the order of imports and the length of lines.
  run(ROOT, ["npm", "run", "setup"]);
  run(ROOT, ["npm", "run", "format"]);
  console.log(`${url} is the repository of:`);
  for (const { name } of publishedPackages()) console.log(`  ${name}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
