import type { Command } from "./command.js";
import { COLUMNS, glossary, wrapped } from "./io/layout.js";

const INDENT = "  ";

/** The text of `--help` for the command that `name` runs. */
export function helpFor(name: string, command: Command): string {
  const { description, args = [], options = {}, subcommands = {}, examples } = command;
  const commandRows = Object.entries(subcommands).map(([word, { summary }]) => [word, summary]);
  const optionRows = Object.entries(options).map(([word, { value, choices, help }]) => [
    `--${word} ${value ?? choices?.join("|") ?? ""}`.trimEnd(),
    help,
  ]);
  optionRows.push(["-h, --help", "Show this help"], ["--version", "Show the version"]);
  const width = COLUMNS - INDENT.length;
  const usage = [[name, "[options]", ...args].join(" ")];
  if (commandRows.length > 0) usage.push(`${name} COMMAND ...`);

  return [
    description.split("\n\n").map(refill).join("\n\n"),
    section("Usage", usage),
    section("Commands", glossary(commandRows, width)),
    section("Options", glossary(optionRows, width)),
    section("Examples", examples),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function section(title: string, lines: readonly string[]): string {
  return lines.length === 0 ? "" : [`${title}:`, ...lines].join(`\n${INDENT}`);
}

/** Fits a paragraph to the terminal. An indented one is a table, and stays as it is. */
function refill(paragraph: string): string {
  return paragraph.startsWith(" ") ? paragraph : wrapped(paragraph).join("\n");
}
