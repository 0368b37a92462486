import type { Command } from "./command.js";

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
    description,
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

function aligned(rows: string[][]): string[] {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, meaning]) => `${term.padEnd(width)}  ${meaning}`);
}
