// The installed engine must use its embedded WebAssembly where it can, and find the same without it.
import { equal, match } from "node:assert/strict";
import { passed, run } from "../shell.js";

const LOADERS = {
  module: (name: string) => `await import("${name}")`,
  commonjs: (name: string) => `require("${name}")`,
};

const COUNT_INSTANCES = `WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) { super(...args); instances++; }
};`;
const REMOVE = "delete globalThis.WebAssembly;";

export function checkWebAssembly(project: string): void {
  const findings = new Set<string>();
  for (const [type, load] of Object.entries(LOADERS)) {
    for (const prelude of [COUNT_INSTANCES, REMOVE]) {
      const program = `let instances = 0;
        ${prelude}
        const { Game } = ${load("@jungle/rules")};
        const { score, nodes, line } = (${load("@jungle/engine")}).search(new Game(), { depth: 7 });
        console.log(instances + "\\n" + [score, nodes, ...line].join(" "));`;
      const [instances, found] = run(project, [
        process.execPath,
        `--input-type=${type}`,
        "-e",
        program,
      ]).split("\n");
      equal(instances, prelude === REMOVE ? "0" : "1");
      match(found, /^-?\d+ \d+( [a-g]\d[a-g]\d)+$/);
      findings.add(found);
    }
  }
  equal(findings.size, 1, `The searches differ:\n${[...findings].join("\n")}`);
  passed("the engine finds the same line from ESM and CommonJS, with WebAssembly and without");
}
