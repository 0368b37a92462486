import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { entryPoints } from "../../scripts/entry-points.js";
import { libraries, ROOT, readPackage } from "./workspace.js";

/** As docs/architecture.md draws them. */
const ARROWS = {
  "@arena/core": ["@arena/dice"],
  "@arena/dice": [],
  "@jungle/board": ["@jungle/model", "@jungle/rules"],
  "@jungle/cli-symbols": ["@jungle/model"],
  "@jungle/engine": ["@jungle/rules"],
  "@jungle/model": [],
  "@jungle/rules": ["@jungle/model"],
  "@rpg/battle": ["@arena/dice", "@rpg/characters"],
  "@rpg/characters": ["@rpn/stack"],
  "@rpn/stack": [],
};

const apps = readdirSync(join(ROOT, "apps"))
  .filter((name) => existsSync(join(ROOT, "apps", name, "package.json")))
  .map((name) => readPackage(join(ROOT, "apps", name)));
const ours = [...libraries(), ...apps].map(({ name }) => name);
const packageOf = (specifier) => specifier.split("/").slice(0, 2).join("/");

/** Every import in a package's source, those of types and `import()` too. `file` is relative to the package. */
function importsOf({ folder }) {
  return readdirSync(join(folder, "src"), { recursive: true })
    .map((file) => join("src", file).replaceAll("\\", "/"))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) =>
      ts
        .preProcessFile(readFileSync(join(folder, file), "utf8"))
        .importedFiles.map(({ fileName }) => ({ file, specifier: fileName })),
    );
}

test.each(libraries())("$name imports and depends along its arrows only", (library) => {
  const imported = new Set(importsOf(library).map(({ specifier }) => packageOf(specifier)));
  expect(ours.filter((name) => imported.has(name))).toEqual(ARROWS[library.name]);
  expect(ours.filter((name) => name in (library.dependencies ?? {}))).toEqual(ARROWS[library.name]);
});

test.each([...libraries(), ...apps])("$name reaches other packages by their public names", (member) => {
  const imports = importsOf(member);
  const strays = imports.filter(({ file, specifier }) =>
    specifier.startsWith(".")
      ? /^\.\.[\\/](?!\.\.[\\/]examples[\\/])/.test(
          relative(member.folder, join(member.folder, dirname(file), specifier)),
        )
      : ours.includes(packageOf(specifier)) &&
        !(
          specifier in entryPoints ||
          apps.some(({ name }) => name === specifier) ||
          /\.json(\?raw)?$/.test(specifier)
        ),
  );
  expect(imports).not.toEqual([]);
  expect(strays).toEqual([]);
});

test("the demo imports the five packages of the briefs, and no other", () => {
  const imported = importsOf(readPackage(join(ROOT, "apps/cli"))).map(({ specifier }) => specifier);
  expect(new Set(imported.filter((specifier) => !specifier.startsWith(".")))).toEqual(
    new Set(["@jungle/model", "@jungle/cli-symbols", "@arena/core", "@rpn/stack", "@rpg/characters"]),
  );
});

test("characters use the calculator for the formulas of content only", () => {
  const users = importsOf(libraries().find(({ name }) => name === "@rpg/characters"))
    .filter(({ specifier }) => specifier === "@rpn/stack")
    .map(({ file }) => dirname(file));
  expect(new Set(users)).toEqual(new Set(["src/content"]));
});

test("of the libraries, only threads and the engine's protocol need Node", () => {
  const users = libraries().flatMap((library) =>
    importsOf(library)
      .filter(({ specifier }) => specifier.startsWith("node:"))
      .map(({ file }) => `${library.name} ${file.split("/")[1]}`),
  );
  expect(new Set(users)).toEqual(
    new Set([
      ...["node", "search-worker.ts", "uci"].map((part) => `@jungle/engine ${part}`),
      ...["node", "node.ts", "simulation-worker.ts"].map((part) => `@rpg/battle ${part}`),
    ]),
  );
});
