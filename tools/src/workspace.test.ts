import { readFileSync } from "node:fs";
import { join } from "node:path";
import { satisfies } from "semver";
import ts from "typescript";
import { expect, test } from "vitest";
import { entryPoints, isPublic } from "../../scripts/entry-points.js";
import { isLibrary, libraries, publishedPackages, ROOT, readPackage, specifiersOf } from "./workspace.js";

test.each(publishedPackages())("$name is ready to publish", (manifest) => {
  expect(manifest).toMatchObject({
    description: expect.any(String),
    license: "MIT",
    // A worker's program is imported for nothing else.
    sideEffects: "./worker-program.js" in manifest.exports ? ["./dist/worker-program.js"] : false,
    engines: { node: ">=20" },
  });
  expect(manifest.keywords.length).toBeGreaterThan(2);
  const read = (folder, name) => readFileSync(join(folder, name), "utf8");
  expect(read(manifest.folder, "LICENSE")).toBe(read(ROOT, "LICENSE"));
  const firstScreen = read(manifest.folder, "README.md").split("\n").slice(0, 20);
  expect(firstScreen).toContain(isLibrary(manifest) ? "```ts" : "```console");
});

test("every dependency runs on the oldest Node that the packages allow", () => {
  const ranges = Object.keys(readPackage(ROOT).dependencies).map((name) => [
    name,
    readPackage(join(ROOT, "node_modules", name)).engines?.node ?? "*",
  ]);
  expect(ranges.filter(([, range]) => !satisfies("20.0.0", range))).toEqual([]);
});

test("the root package, which serves installs from git, has every entry point and every dependency", () => {
  expect(Object.keys(entryPoints).sort()).toEqual(
    libraries()
      .flatMap((library) => specifiersOf(library))
      .sort(),
  );
  const needed = publishedPackages().flatMap(({ dependencies = {} }) => Object.entries(dependencies));
  expect(readPackage(ROOT).dependencies).toEqual(
    Object.fromEntries(needed.filter(([, range]) => !range.startsWith("workspace:"))),
  );
});

test("every export has a doc comment", () => {
  const paths = Object.fromEntries(Object.entries(entryPoints).map(([name, file]) => [name, [file]]));
  const options = {
    paths,
    noLib: true,
    types: [],
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  };
  const program = ts.createProgram(Object.values(entryPoints), options);
  const checker = program.getTypeChecker();
  const exported = Object.entries(entryPoints)
    .filter(([name]) => isPublic(name))
    .flatMap(([, file]) =>
      checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))),
    )
    .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));
  expect(exported.map(({ name }) => name)).toContain("Board");
  expect(
    exported.filter((symbol) => symbol.getDocumentationComment(checker).length === 0).map(({ name }) => name),
  ).toEqual([]);
});
