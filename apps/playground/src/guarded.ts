/** Lines of a page's code. Where the page shows an error and goes on, they print it and go on too. */
export function guarded(lines: readonly string[], fails: boolean): readonly string[] {
  if (!fails) return lines;
  const inside = lines.map((line) => line && `  ${line}`);
  return ["try {", ...inside, "} catch (error) {", "  console.log(error.message);", "}"];
}
