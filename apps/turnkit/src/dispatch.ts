import { version } from "../package.json";
import { parseArguments } from "./arguments.js";
import type { Command, Subcommand } from "./command.js";
import { messageOf, UsageError } from "./errors.js";
import { print, tell } from "./io/output.js";

/** Runs the command that `argv` names, and gives the exit code. Never throws. */
export async function dispatch(root: Command, argv: string[]): Promise<number> {
  const path = ["turnkit"];
  let command = root;
  let rest = argv[0] === "help" ? [...argv.slice(1), "--help"] : argv;
  try {
    for (let next = find(command, rest[0]); next; next = find(command, rest[0])) {
      path.push(rest[0]);
      command = (await next.load()).default;
      rest = rest.slice(1);
    }
    const request = parseArguments(command, rest);
    // The help is loaded late, since measuring the width of text would slow every start.
    if (request === "help") print((await import("./help.js")).helpFor(path.join(" "), command));
    else if (request === "version") print(version);
    else await command.run(request.options, request.args);
    return Number(process.exitCode ?? 0);
  } catch (error) {
    tell(`turnkit: ${messageOf(error)}`);
    if (!(error instanceof UsageError)) return 1;
    tell(`See "${path.join(" ")} --help".`);
    return 2;
  }
}

function find({ subcommands = {} }: Command, word = ""): Subcommand | undefined {
  return Object.entries(subcommands).find(([name, { alias }]) => word === name || word === alias)?.[1];
}
