import { spawnSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { bundledFile, program } from "../../../scripts/bundle.js";
import { entryPoints } from "../../../scripts/entry-points.js";
import { fromRoot } from "../../../scripts/paths.js";
import { folderWith } from "../testing/folder-with.js";
import { PAGES } from "./pages.js";
import { matchesOutput, readExamples } from "./read-examples.js";

/** Examples run in an empty folder, beside a copy of the repository's examples/. */
function run(example) {
  const cwd = folderWith();
  cpSync(fromRoot("examples"), join(cwd, "examples"), { recursive: true });
  const options = { cwd, input: "", encoding: "utf8", timeout: 100_000 };
  if (example.language === "console") {
    const script = `turnkit() { "${process.execPath}" "${program}" "$@"; }\nexec 2>&1\n${example.code}`;
    return spawnSync("sh", ["-c", script], options);
  }
  const bundled = (name) => JSON.stringify(pathToFileURL(bundledFile(name)).href);
  const source = example.code.replace(/(?<=from )"(.+)"/g, (text, name) =>
    name in entryPoints ? bundled(name) : text,
  );
  writeFileSync(join(cwd, "example.mjs"), transformSync(source, { loader: "ts" }).code);
  return spawnSync(process.execPath, ["example.mjs"], options);
}

for (const page of PAGES) {
  for (const example of readExamples(fromRoot(page)).filter(({ language }) => language !== "page")) {
    const needsShell = example.language === "console" && process.platform === "win32";
    test.skipIf(needsShell)(`${page}:${example.line} prints what it states`, () => {
      const { stdout, stderr } = run(example);
      expect(stderr).toBe("");
      expect(example.output, "an example states its output").not.toEqual([]);
      if (!matchesOutput(example, stdout)) expect(stdout).toBe(`${example.output.join("\n")}\n`);
    });
  }
}

describe("the check itself", () => {
  test("finds each kind of example", () => {
    const blocks = [
      ["ts", "a(); // → 1"],
      ["sh", "b"],
      ["ts", "c();"],
      ["text", "2"],
      ["console", "$ d\n3"],
      ["ts", "document.e();"],
    ];
    const page = blocks.map(([language, body]) => `\`\`\`${language}\n${body}\n\`\`\`\n`).join("\n");
    expect(readExamples(join(folderWith({ page }), "page"))).toEqual([
      { language: "ts", line: 1, code: "a(); // → 1\n", output: ["1"] },
      { language: "ts", line: 9, code: "c();\n", output: ["2"] },
      { language: "console", line: 17, code: "d", output: ["3"] },
      { language: "page", line: 22, code: "document.e();\n", output: [] },
    ]);
  });

  test("lets only an ellipsis stand for other lines", () => {
    const printed = ["1.5\nx\ny\n3\n", "1.5\n3\n", "125\n3\n", "1.5\n3\n4\n"];
    const verdicts = printed.map((text) => matchesOutput({ output: ["1.5", "...", "3"] }, text));
    expect(verdicts).toEqual([true, true, false, false]);
  });
});
