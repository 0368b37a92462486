import { readdirSync } from "node:fs";
import { relative } from "node:path";
import { publishedPackages, ROOT } from "../workspace.js";

/** The manual: each README and each page of docs/, by its path from the root. */
export const PAGES = [
  "README.md",
  ...publishedPackages().map(({ folder }) => `${relative(ROOT, folder).replaceAll("\\", "/")}/README.md`),
  ...readdirSync(`${ROOT}/docs`).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
