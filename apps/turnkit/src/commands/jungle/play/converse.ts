import { describeRefusal, parseMoves, RulesError } from "@jungle/rules";
import { InputError, messageOf } from "../../../errors.js";
import { print } from "../../../io/output.js";
import type { Prompt } from "../../../io/prompt.js";
import type { ActionName } from "../words/words.js";
import { ACTIONS } from "./actions.js";
import type { Table } from "./table.js";

/** Reads moves and actions until `quit` or the end of input. */
export async function converse(table: Table, prompt: Prompt): Promise<void> {
  const { isTTY } = process.stdin;
  const { words } = table;
  if (isTTY) print(words.welcome);
  await table.proceed();
  await prompt.ask(
    (line) => obey(table, line),
    (error, number) =>
      isTTY ? explain(error, table) : words.labelled(words.line(number), explain(error, table)),
  );
  await prompt.close();
}

async function obey(table: Table, line: string): Promise<void> {
  const [word] = line.split(/\s/);
  const name = word.toLowerCase().replace(/^analyze$/, "analyse");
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
