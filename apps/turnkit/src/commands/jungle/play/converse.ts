import { describeRefusal, parseMoves, RulesError } from "@jungle/rules";
import { InputError, messageOf } from "../../../errors.js";
import { print, tell } from "../../../io/output.js";
import { askedLines } from "../../../io/read-lines.js";
import type { ActionName } from "../words/words.js";
import { ACTIONS } from "./actions.js";
import type { Table } from "./table.js";

const ALIASES = new Map([
  ["?", "help"],
  ["analyze", "analyse"],
]);

/** Reads moves and actions until `quit` or the end of input. A refused line from a pipe makes the exit code 1. */
export async function converse(table: Table, encoding: string | undefined): Promise<void> {
  const { isTTY } = process.stdin;
  const { words } = table;
  if (isTTY) print(words.welcome);
  await table.proceed();

  let number = 0;
  for await (const line of askedLines(encoding)) {
    number++;
    try {
      if (typeof line !== "string") throw line;
      if (/^(quit|exit)$/i.test(line.trim())) break;
      await obey(table, line.trim());
    } catch (error) {
      const message = explain(error, table);
      tell(isTTY ? message : words.labelled(words.line(number), message));
      if (!isTTY) process.exitCode = 1;
    }
  }
}

async function obey(table: Table, line: string): Promise<void> {
  if (line === "" || line.startsWith("#")) return;
  const [word] = line.split(/\s/);
  const name = ALIASES.get(word.toLowerCase()) ?? word.toLowerCase();
  if (Object.hasOwn(ACTIONS, name)) {
    const action = ACTIONS[name as ActionName];
    const argument = line.slice(word.length).trim();
    if (argument && !action.argument) throw new InputError(table.words.takesNothing(name));
    return action.run(table, argument);
  }
  for (const move of movesIn(line, table)) {
    table.play(move);
    await table.proceed();
  }
}

function movesIn(line: string, table: Table): string[] {
  try {
    return parseMoves(line);
  } catch (error) {
    throw new InputError(`${explain(error, table)}\n${table.words.seeHelp}`);
  }
}

/** A refused move is explained in the player's language. No other error has any of these fields. */
function explain(error: unknown, { language }: Table): string {
  const isRefusal =
    error instanceof RulesError && (error.player ?? error.input ?? error.outcome) !== undefined;
  return isRefusal ? describeRefusal(error, { language }) : messageOf(error);
}
