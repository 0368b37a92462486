// Uses the packages as they are installed in a project. The programs are the READMEs' own examples.
import { equal, match, ok } from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isPublic } from "../../../scripts/entry-points.js";
import { matchesOutput, readExamples } from "../examples/read-examples.js";
import { passed, run } from "../shell.js";
import { libraries, ROOT, specifiersOf } from "../workspace.js";

/** Gives the name under which a project imports an entry point. */
export type Rename = (specifier: string) => string;

/** What may only stand at the top level of a file. */
const IMPORTS = /^import [^;]+;\n|^declare module .*?^}\n/gms;

export function useInstalled(project: string, rename: Rename = (specifier) => specifier): void {
  checkDeclarations(project, rename);
  runExamples(project, rename);
  mixFormats(project, rename);
  runProgram(project);
}

/** The types of every entry point must stand without Node's or the DOM's, and its code and data must load in Node. */
function checkDeclarations(project: string, rename: Rename): void {
  const specifiers = libraries().flatMap((library) => specifiersOf(library));
  const source = specifiers
    .map((name, index) => `export * as entry${index} from "${rename(name)}";\n`)
    .join("");
  compile(project, { "all.mts": source, "all.cts": source }, []);
  for (const file of ["all.mjs", "all.cjs"]) run(project, [process.execPath, ...NO_REQUIRE_OF_ESM, file]);
  const data = libraries().flatMap((library) => specifiersOf(library, true));
  for (const name of data) run(project, [process.execPath, "-e", `require("${rename(name)}")`]);
  passed(
    `${specifiers.length} entry points load and type-check from ESM and CommonJS, with skipLibCheck off`,
  );
}

function runExamples(project: string, rename: Rename): void {
  const specifiers = libraries().flatMap((library) => specifiersOf(library));
  const examples = libraries().flatMap(({ folder }) =>
    readExamples(join(folder, "README.md"))
      .filter(({ language }) => language !== "console")
      .map((example) => ({ ...example, name: `${basename(folder)}-${example.line}` })),
  );
  for (const specifier of specifiers.filter(isPublic)) {
    ok(
      examples.some(({ code }) => code.includes(`from "${specifier}"`)),
      `No README example imports ${specifier}.`,
    );
  }

  const renamed = (code: string) =>
    code.replace(/(?<=(?:from|declare module) ").+(?=")/g, (found) =>
      specifiers.includes(found) ? rename(found) : found,
    );
  const pages = examples.filter(({ language }) => language === "page");
  compile(
    project,
    Object.fromEntries(pages.map(({ name, code }) => [`${name}.mts`, renamed(code)])),
    [],
    ["dom"],
  );
  passed(`${pages.length} README examples for web pages compile`);

  const programs = examples.filter(({ language }) => language === "ts");
  const files: Record<string, string> = {};
  for (const { name, code } of programs) {
    const source = renamed(code);
    files[`${name}.mts`] = source;
    // CommonJS has no `await` outside a function.
    files[`${name}.cts`] =
      `${source.match(IMPORTS)?.join("")}(async () => {\n${source.replace(IMPORTS, "")}})();\n`;
  }
  compile(project, files, ["node"]);
  cpSync(join(ROOT, "examples"), join(project, "examples"), { recursive: true });
  for (const example of programs) {
    for (const file of [`${example.name}.mjs`, `${example.name}.cjs`]) {
      const printed = run(project, [process.execPath, ...NO_REQUIRE_OF_ESM, file]);
      ok(
        matchesOutput(example, printed),
        `${file} printed:\n${printed}\nIts README says:\n${example.output.join("\n")}`,
      );
    }
  }
  passed(`${programs.length} README examples compile and print what they state, as ESM and as CommonJS`);
}

/** Recent versions of Node can `require` ESM, which would hide a CommonJS build that fails on older ones. */
const NO_REQUIRE_OF_ESM = ["--no-experimental-require-module"].filter((flag) =>
  process.allowedNodeEnvironmentFlags.has(flag),
);

function mixFormats(project: string, rename: Rename): void {
  const program = `const { Game } = require("${rename("@jungle/rules")}");
    const game = new Game({ fen: "7/3C3/7/7/7/7/7/7/6e w" });
    import("${rename("@jungle/engine")}").then(({ search }) => console.log(game.play(search(game, { depth: 2 }).move).to));`;
  equal(run(project, [process.execPath, "-e", program]), "d9\n");
  passed("a game from CommonJS is played by the engine from ESM");

  const catching = `const { RulesError } = require("${rename("@jungle/rules")}");
    const { EngineError } = require("${rename("@jungle/engine")}");
    try { require("${rename("@jungle/rules/position")}").parseFen("x"); }
    catch (error) { console.log(error instanceof RulesError, error instanceof EngineError); }
    const { Mage, RpgError } = require("${rename("@rpg/characters")}");
    const setup = { heroes: [new Mage("A")], foes: [new Mage("B")], content: { rules: { order: () => Number.NaN } } };
    try { new (require("${rename("@rpg/battle")}").Battle)(setup); }
    catch (error) { console.log(error instanceof RpgError); }
    require("${rename("@jungle/engine/node")}").ThreadedEngine.start({ threads: 0 })
      .catch((error) => console.log(error instanceof EngineError));`;
  equal(run(project, [process.execPath, "-e", catching]), "true false\ntrue\ntrue\n");
  passed("under CommonJS, a second entry point's error is an instance of the main one's class");
}

function runProgram(project: string): void {
  const turnkit = (...args: string[]) => run(project, [join(project, "node_modules/.bin/turnkit"), ...args]);
  match(turnkit(), /🦁.*points de vie.*28.*Aragorn reached level 2!/s);
  equal(turnkit("rpn", "-5 47 +"), "42\n");
  match(turnkit("jungle", "analyse", "7/3C3/7/7/7/7/7/7/6e w", "--depth", "2"), /Best move: d8d9/);
  match(turnkit("duel", "odds"), /36\.76/);
  match(
    turnkit("battle", "odds", "--encounter", "Road", "--battles", "20000", "--threads", "2"),
    /Road +9\d/,
  );
  const engine = join(project, "node_modules/.bin/jungle-engine");
  match(
    run(project, [engine], process.env, "position fen 7/3C3/7/7/7/7/7/7/6e w\ngo depth 2\n"),
    /bestmove d8d9/,
  );
  passed("the programs turnkit and jungle-engine run");
}

function compile(project: string, files: Record<string, string>, types: string[], libs: string[] = []): void {
  for (const [name, source] of Object.entries(files)) writeFileSync(join(project, name), source);
  const compilerOptions = {
    module: "node16",
    target: "es2022",
    lib: ["es2023", ...libs],
    strict: true,
    skipLibCheck: false,
    types,
    typeRoots: [join(ROOT, "node_modules/@types")],
  };
  writeFileSync(
    join(project, "tsconfig.json"),
    JSON.stringify({ compilerOptions, files: Object.keys(files) }),
  );
  run(project, [process.execPath, join(ROOT, "node_modules/typescript/bin/tsc")]);
}
