import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { aliases } from "./scripts/entry-points.js";

/** Runs a package's files together, and in the same order each time. Mixed by their size, they take longer. */
class ByPath extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return files.toSorted((one, other) => one.moduleId.localeCompare(other.moduleId, "en"));
  }
}

export default defineConfig({
  resolve: { alias: aliases },
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts", "tools/src/**/*.test.ts"],
    globalSetup: "tools/src/testing/bundle-first.ts",
    setupFiles: "tools/src/testing/seed-properties.ts",
    // Every core, where the default leaves one idle. A worker loads each library once, and not once for each test file.
    maxWorkers: "100%",
    isolate: false,
    sequence: { sequencer: ByPath },
    // Property tests make much garbage, and run a tenth faster with more room for it.
    execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=64"],
    // Node runs the bundle as it is, several times as fast as through Vite.
    server: { deps: { external: [/\/dist\//] } },
    // Only there to end a hang: no test measures time.
    testTimeout: 120_000,
  },
});
