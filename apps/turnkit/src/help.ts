import type { Command } from "./command.js";

/** The narrowest terminal in common use. */
const COLUMNS = 80;

/** The text of `--help` for the command that `name` runs. */
export function helpFor(name: string, command: Command): string {
  const { description, args = [], options = {}, subcommands = {}, examples } = command;
  const commandRows = Object.entries(subcommands).map(([word, { summary }]) => [word, summary]);
  const optionRows = Object.entries(options).map(([word, { value, choices, help }]) => [
    `--${word} ${value ?? choices?.join("|") ?? ""}`.trimEnd(),
    help,
  ]);
  const usage = [[name, "[options]", ...args].join(" ")];
  if (commandRows.length > 0) usage.push(`${name} COMMAND ...`);

  return [
    description.split("\n\n").map(refill).join("\n\n"),
    section("Usage", usage),
    section("Commands", aligned(commandRows)),
    section(
      "Options",
      aligned([...optionRows, ["-h, --help", "Show this help"], ["--version", "Show the version"]]),
    ),
    section("Examples", examples),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function section(title: string, lines: readonly string[]): string {
  return lines.length === 0 ? "" : [`${title}:`, ...lines].join("\n  ");
}

/** Lays out terms and their meanings in two columns, for lines that are indented by two spaces. */
export function aligned(rows: string[][]): string[] {
  const width = Math.max(...rows.map(([term]) => term.length)) + 2;
  return rows.flatMap(([term, meaning]) =>
    wrap(meaning, COLUMNS - 2 - width).map((line, index) => (index === 0 ? term : "").padEnd(width) + line),
  );
}

/** Fits a paragraph to the terminal. An indented one is a table, and stays as it is. */
function refill(paragraph: string): string {
  return paragraph.startsWith(" ") ? paragraph : wrap(paragraph, COLUMNS).join("\n");
}

function wrap(text: string, width: number): string[] {
  return text.replaceAll("\n", " ").match(new RegExp(`\\S(.{0,${width - 2}}\\S)?(?= |$)|\\S+`, "g")) ?? [];
}
