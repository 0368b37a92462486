import { fileURLToPath } from "node:url";

/** The built `turnkit` program. */
export const turnkitPath = fileURLToPath(new URL("../../turnkit/dist/turnkit.js", import.meta.url));
