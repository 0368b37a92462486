import { strictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { race, report, rounded } from "../measure.js";
import { turnkitPath } from "../turnkit-path.js";

/** How long `turnkit` takes to start, against a Node that does nothing. */
export default function startup(): void {
  // A bare environment: settings such as extra certificates slow every start, which would flatter the ratio.
  const node = (...args: string[]) => execFileSync(process.execPath, args, { encoding: "utf8", env: {} });
  const { bare, turnkit } = race(
    { bare: () => node("-e", "0"), turnkit: () => node(turnkitPath, "rpn", "1 1 +") },
    { rounds: 60 },
  );
  strictEqual(turnkit.result, "2\n");
  console.log(`node -e 0: ${rounded(bare.ms)} ms; turnkit rpn '1 1 +': ${rounded(turnkit.ms)} ms`);
  report("start-up against bare Node", turnkit.ms / bare.ms, { atMost: 2 });
}
