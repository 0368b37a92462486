import { readFileSync } from "node:fs";

export interface Example {
  /** `ts`: a whole program. `page`: one that needs a browser. `console`: the shell commands of one block, one a line. */
  readonly language: "ts" | "page" | "console";
  readonly line: number;
  readonly code: string;
  /** The lines that the page says it prints. A line of `...` stands for any number of lines. */
  readonly output: readonly string[];
}

const NEEDS_BROWSER = /\bdocument\.\w|\bWorkerEngine\.start\(/;

/**
 * The examples of a Markdown page. A `ts` block states its output in `// →` comments, or in a `text` block
 * right after it. A `console` block has commands after `$ `, and their output. Other blocks are not examples.
 */
export function readExamples(file: string): Example[] {
  const page = readFileSync(file, "utf8");
  const blocks = page.matchAll(/^```(\w*)\n(.*?)^```\n(?=\n```text\n(.*?)^```$|)/gms);
  return [...blocks].flatMap(({ 1: language, 2: body, 3: text, index }): Example[] => {
    const line = page.slice(0, index).split("\n").length;
    const lines = linesOf(body);
    if (language === "ts" && NEEDS_BROWSER.test(body))
      return [{ language: "page", line, code: body, output: [] }];
    if (language === "ts") {
      const comments = lines.flatMap((code) => code.match(/\/\/ → (.*)/)?.[1] ?? []);
      return [{ language, line, code: body, output: text === undefined ? comments : linesOf(text) }];
    }
    if (language !== "console") return [];
    const commands = lines.filter((entry) => entry.startsWith("$ ")).map((entry) => entry.slice(2));
    return [
      { language, line, code: commands.join("\n"), output: lines.filter((entry) => !entry.startsWith("$ ")) },
    ];
  });
}

/** Whether a program printed what its example states. Spaces at the end of a line do not count. */
export function matchesOutput({ output }: Example, printed: string): boolean {
  const literal = (line: string) => `${line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}\n`;
  const pattern = output.map((line) => (line === "..." ? "(?:.*\n)*" : literal(line))).join("");
  return new RegExp(`^${pattern}$`).test(`${linesOf(printed).join("\n")}\n`);
}

function linesOf(text: string): string[] {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => line.trimEnd());
}
