import { type Battle, type Choice, describeChoice, lookAhead, parseChoice } from "@rpg/battle";
import { printable, tell } from "../../io/output.js";
import type { Prompt } from "../../io/prompt.js";
import { screenOf, targetsOf } from "./screen.js";

const HELP = `Type a choice's number, or the start of its words, such as "att gob 2".
An action's name alone lists its targets, if it has several.
  menu  Show everyone, and every choice with what it would do
  hint  Ask what a strong player would choose
  quit  Leave, and get the command that resumes the battle`;

/**
 * A person's choice, or `undefined` if they leave. Only a terminal gets the menu unasked. `resources` are the game's
 * own, and `news` is what has been printed since the last choice, which must stay in sight.
 */
export function askChoice(
  prompt: Prompt,
  battle: Battle,
  resources: readonly string[],
  news: readonly string[],
): Promise<Choice | undefined> {
  const { isTTY } = process.stdin;
  if (isTTY) tell(screenOf(battle, resources, news));
  return prompt.ask((line) => {
    let reply = replyTo(line.toLowerCase(), battle, resources);
    try {
      if (reply === undefined) return parseChoice(battle, line);
    } catch (error) {
      reply = isTTY ? targetsOf(battle, line) : undefined;
      if (reply === undefined) throw error;
    }
    tell(reply);
    return undefined;
  });
}

/** For a word that asks something, and costs no turn. */
function replyTo(word: string, battle: Battle, resources: readonly string[]): string | undefined {
  if (word === "help") return HELP;
  if (word === "menu") return screenOf(battle, resources);
  return word === "hint" ? `Hint: ${printable(describeChoice(lookAhead(battle.clone())))}` : undefined;
}
