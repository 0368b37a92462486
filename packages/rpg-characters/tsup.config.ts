import { copyFileSync } from "node:fs";
import type { Options } from "tsup";
import library from "../../tsup.library.js";

const shared = library as Options & { entry: string[]; onSuccess(): Promise<void> };

/**
 * jsonc-parser is built in, with its licence, because neither of its builds would serve as a dependency: Node cannot
 * load the ESM one, and the UMD one fails to find its own files once esbuild has bundled it for Node.
 */
export default {
  ...shared,
  // An entry of its own keeps the parser in a separate file, which a bundler drops whole when nothing reads JSON.
  entry: [...shared.entry, "src/json/jsonc-parser.ts"],
  dts: { entry: shared.entry },
  async onSuccess() {
    copyFileSync("node_modules/jsonc-parser/LICENSE.md", "dist/jsonc-parser.LICENSE.md");
    await shared.onSuccess();
  },
} satisfies Options;
