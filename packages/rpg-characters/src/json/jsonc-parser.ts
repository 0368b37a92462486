// The package's main file is UMD, which breaks once esbuild has bundled it. tsup.config.ts builds this one in.
export { printParseErrorCode, visit } from "jsonc-parser/lib/esm/main.js";
