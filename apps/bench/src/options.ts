import { parseArgs } from "node:util";

/** Reads `--name value` options. Each has the type of its default; numbers are whole and not negative. */
export function readOptions<Options extends Record<string, string | number>>(
  args: string[],
  defaults: Options,
): Options {
  const { values } = parseArgs({
    args,
    options: Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: "string" as const }])),
  });
  const given = Object.entries(values).map(([name, text]) => {
    if (typeof defaults[name] === "string") return [name, text];
    if (/^\d+$/.test(String(text))) return [name, Number(text)];
    throw new Error(`--${name} takes a whole number, not "${text}".`);
  });
  return { ...defaults, ...Object.fromEntries(given) };
}
