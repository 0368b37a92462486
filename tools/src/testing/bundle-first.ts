// Tests that start a process run the bundle, so it is brought up to date before any test.
export { bundleIfStale as setup } from "../../../scripts/bundle.js";
