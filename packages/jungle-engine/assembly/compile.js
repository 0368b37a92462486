// Compiles kernel.ts into the JSON file that the engine imports. That file is committed, so that the tests,
// `npm start` and installs from git need no compiler; a test fails if it is out of date.
import { writeFileSync } from "node:fs";
import { compileKernel } from "./compile-kernel.js";

const wasm = await compileKernel();
writeFileSync(
  new URL("../src/evaluation/kernel.json", import.meta.url),
  `${JSON.stringify({ wasm }, null, 2)}\n`,
);
