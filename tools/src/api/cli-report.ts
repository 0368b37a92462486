import type { Command, Option } from "../../../apps/turnkit/src/command.js";
import root from "../../../apps/turnkit/src/commands/root.js";

/** Every command of `turnkit` with its arguments and options, which scripts rely on as programs do on exports. */
export async function cliReport(path = "turnkit", command: Command = root): Promise<string> {
  const { args = [], options = {}, subcommands = {} } = command;
  const lines = [[path, ...args].join(" "), ...Object.entries(options).map(describeOption).sort()];
  let report = `${lines.join("\n")}\n`;
  for (const [name, { alias, load }] of Object.entries(subcommands)) {
    report += `\n${await cliReport(`${path} ${alias ? `${name}|${alias}` : name}`, (await load()).default)}`;
  }
  return report;
}

function describeOption([name, { value, choices, multiple }]: [string, Option]): string {
  return [`  --${name}`, choices?.join("|") ?? value, multiple && "(repeatable)"].filter(Boolean).join(" ");
}
