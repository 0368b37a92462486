import { fileURLToPath } from "node:url";

/**
 * The absolute form of a path given from the root of the repository.
 * @param {string} path
 */
export const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
