import { defineConfig } from "tsup";
import { rawText } from "../../scripts/raw-text.js";

// Each command is a chunk of its own, so a run loads only the command and the libraries that it uses.
export default defineConfig({
  entry: ["src/turnkit.ts"],
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  esbuildPlugins: [rawText],
  clean: true,
});
