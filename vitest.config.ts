import { defineConfig } from "vitest/config";
import { entryPoints } from "./scripts/entry-points.js";

export default defineConfig({
  resolve: {
    alias: Object.entries(entryPoints).map(([name, file]) => ({
      find: new RegExp(`^${name}$`),
      replacement: file,
    })),
  },
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts", "tools/src/**/*.test.ts"],
    globalSetup: "tools/src/testing/bundle-first.ts",
    setupFiles: "tools/src/testing/seed-properties.ts",
    // Only there to end a hang: no test measures time.
    testTimeout: 120_000,
  },
});
