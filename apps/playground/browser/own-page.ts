import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll } from "vitest";
import { aliases } from "../../../scripts/entry-points.js";
import { SITE, visit } from "./visit.js";

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>A user's page</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<script type="module" src="./main.ts"></script><main><h1>Jungle</h1><div id="board"></div></main></html>`;

/**
 * A page of a library's user, apart from the playground: a script, and a `<div id="board">`. It is built before the
 * file's tests, and served with a Content-Security-Policy. Gives the function that opens it.
 */
export function ownPage(script: string, policy: string): (options?: BrowserContextOptions) => Promise<Page> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "turnkit-page-")));
  beforeAll(async () => {
    writeFileSync(join(root, "index.html"), HTML);
    writeFileSync(join(root, "main.ts"), script);
    await build({ root, base: "./", configFile: false, logLevel: "warn", resolve: { alias: aliases } });
  });
  afterAll(() => rmSync(root, { recursive: true }));

  const address = `${SITE}own/`;
  return (options) =>
    visit("own/index.html", {
      viewport: { width: 500, height: 800 },
      ...options,
      prepare: (context) =>
        context.route(`${address}**`, (route) =>
          route.fulfill({
            path: join(root, "dist", route.request().url().slice(address.length)),
            headers: { "Content-Security-Policy": `${policy}; img-src data:` },
          }),
        ),
    });
}
