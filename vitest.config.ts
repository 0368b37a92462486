import { defineConfig } from "vitest/config";
import { aliases } from "./scripts/entry-points.js";

export default defineConfig({
  resolve: { alias: aliases },
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts", "tools/src/**/*.test.ts"],
    globalSetup: "tools/src/testing/bundle-first.ts",
    setupFiles: "tools/src/testing/seed-properties.ts",
    // Only there to end a hang: no test measures time.
    testTimeout: 120_000,
  },
});
