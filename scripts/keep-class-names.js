// esbuild puts `_` before the name of a class that refers to itself, and logs then show `_Board`. Its own `keepNames`
// would mend that with a call in every class, which keeps a user's bundler from dropping those that are not used.

/** @type {NonNullable<import("tsup").Options["plugins"]>[number]} */
export const keepClassNames = {
  name: "keep-class-names",
  renderChunk: (code, { path }) => (/\.c?js$/.test(path) ? { code: withClassNames(code) } : undefined),
};

/** @param {string} code */
export function withClassNames(code) {
  const renamed = new Set(Array.from(code.matchAll(/\b(\w+) = class _\1 /g), ([, name]) => name));
  return code.replace(/\b_(\w+)/g, (word, name) => (renamed.has(name) ? name : word));
}
