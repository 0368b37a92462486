// The bundle that the test run makes first. A worker needs JavaScript, and a search is several times slower under the
// test runner's own loader, which turns each use of an imported constant into a call.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

export const bundled = (name) => new URL(`../../../dist/jungle/${name}.js`, import.meta.url).href;

/** An entry point such as `engine/node`, loaded by Node itself. */
export const load = (name) => createRequire(import.meta.url)(fileURLToPath(bundled(name)));

export const { Engine, expectedPoints, probeEndgame, reviewGame, search } = load("engine");
