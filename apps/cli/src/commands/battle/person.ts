import { type Battle, type Choice, describeChoice, lookAhead } from "@rpg/battle";
import { messageOf } from "../../errors.js";
import { printable, tell } from "../../io/output.js";
import { askedLines } from "../../io/read-lines.js";
import { menuOf, standingsOf } from "./screen.js";

/** Whoever types the choices, or pipes them in. The menu goes to stderr, and only a terminal gets it. */
export class Person {
  #lines: AsyncGenerator<string | Error> | undefined;

  /** `undefined` once the person quits, or the input ends. A refused line from a pipe makes the exit code 1. */
  async choose(battle: Battle): Promise<Choice | undefined> {
    const { isTTY } = process.stdin;
    const choices = battle.choices();
    if (isTTY) tell(`\n${standingsOf(battle)}\n\n${menuOf(battle, choices)}`);
    this.#lines ??= askedLines();
    for (;;) {
      const { done, value: line } = await this.#lines.next();
      if (done || /^\s*(quit|exit)\s*$/i.test(String(line))) return undefined;
      try {
        if (typeof line !== "string") throw line;
        if (/^\s*hint\s*$/i.test(line)) tell(`Hint: ${printable(describeChoice(lookAhead(battle.clone())))}`);
        else if (!/^\s*(#|$)/.test(line)) return choiceMeant(line, choices);
      } catch (error) {
        tell(printable(messageOf(error)));
        if (!isTTY) process.exitCode = 1;
      }
    }
  }

  async leave(): Promise<void> {
    await this.#lines?.return(undefined);
  }
}

const wordsOf = (text: string) =>
  text
    .normalize()
    .toLowerCase()
    .split(/\s+/)
    .filter((word) => word !== "" && word !== "on");

/** A number of the menu, or the beginnings of a choice's words: `att gob 2`. */
function choiceMeant(line: string, choices: readonly Choice[]): Choice {
  const typed = wordsOf(line);
  const numbered = /^\s*\d+\s*$/.test(line) ? choices[Number(line) - 1] : undefined;
  const exact = numbered ?? choices.find((choice) => wordsOf(describeChoice(choice)).join() === typed.join());
  if (exact) return exact;
  const fitting = choices.filter((choice) => fits(typed, wordsOf(describeChoice(choice))));
  if (fitting.length === 1) return fitting[0];
  if (fitting.length > 1)
    throw new Error(`"${line.trim()}" could be: ${fitting.map(describeChoice).join(", ")}.`);
  throw new Error(
    `"${line.trim()}" is no choice now. Type a number from 1 to ${choices.length}, a choice's words, hint or quit.`,
  );
}

/** Whether each typed word begins one of `words`, in order, the first the first. */
function fits([first, ...rest]: readonly string[], words: readonly string[]): boolean {
  let at = 0;
  return (
    words[0].startsWith(first) &&
    rest.every((typed) => {
      at = words.findIndex((word, index) => index > at && word.startsWith(typed));
      return at > 0;
    })
  );
}
