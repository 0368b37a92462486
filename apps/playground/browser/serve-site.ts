import { join } from "node:path";
import { preview } from "vite";
import type { TestProject } from "vitest/node";
import { findBrowser } from "./find-browser.js";

declare module "vitest" {
  interface ProvidedContext {
    site: string;
  }
}

/** Serves the built site as plain files, below a path that the build does not know. */
export default async function serveSite(project: TestProject): Promise<() => Promise<void>> {
  // Fails once, here, and not in every test.
  findBrowser("Chromium", process.env);
  const server = await preview({
    configFile: false,
    root: join(import.meta.dirname, ".."),
    base: "/some/folder/",
    appType: "mpa",
    preview: { host: "127.0.0.1", port: 0 },
  });
  const [site] = server.resolvedUrls?.local ?? [];
  project.provide("site", site);
  return () => server.close();
}
