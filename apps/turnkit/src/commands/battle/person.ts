import { type Battle, type Choice, describeChoice, lookAhead, parseChoice } from "@rpg/battle";
import { messageOf } from "../../errors.js";
import { printable, tell } from "../../io/output.js";
import { askedLines } from "../../io/read-lines.js";
import { screenOf, targetsOf } from "./screen.js";

const HELP = `Type a choice's number, or the start of its words, such as "att gob 2".
An action's name alone lists its targets, if it has several.
  menu  Show everyone, and every choice with what it would do
  hint  Ask what a strong player would choose
  quit  Leave, and get the command that resumes the battle`;

/** Whoever types the choices, or pipes them in. The menu goes to stderr, and only a terminal gets it. */
export class Person {
  #lines: AsyncGenerator<string | Error> | undefined;

  /** `resources` are the game's own, which the standings show. */
  constructor(private readonly resources: readonly string[] = []) {}

  /**
   * `undefined` once the person quits, or the input ends. A refused line from a pipe makes the exit code 1. `news` is
   * what has been printed since the last choice, and must stay in sight.
   */
  async choose(battle: Battle, news: readonly string[]): Promise<Choice | undefined> {
    if (process.stdin.isTTY) tell(screenOf(battle, this.resources, news));
    this.#lines ??= askedLines();
    for (;;) {
      const { done, value: line } = await this.#lines.next();
      if (done || /^\s*(quit|exit)\s*$/i.test(String(line))) return undefined;
      try {
        if (typeof line !== "string") throw line;
        const answer = answerTo(line.trim().toLowerCase(), battle, this.resources);
        if (answer) tell(answer);
        else if (!/^\s*(#|$)/.test(line)) return parseChoice(battle, line);
      } catch (error) {
        const targets = process.stdin.isTTY && typeof line === "string" && targetsOf(battle, line);
        if (targets) tell(targets);
        else this.refuse(error);
      }
    }
  }

  /** Gives what it told. */
  refuse(error: unknown): string {
    const message = printable(messageOf(error));
    tell(message);
    if (!process.stdin.isTTY) process.exitCode = 1;
    return message;
  }

  async leave(): Promise<void> {
    await this.#lines?.return(undefined);
  }
}

/** For a word that asks something, and costs no turn. */
function answerTo(word: string, battle: Battle, resources: readonly string[]): string | undefined {
  if (word === "help" || word === "?") return HELP;
  if (word === "menu") return screenOf(battle, resources);
  return word === "hint" ? `Hint: ${printable(describeChoice(lookAhead(battle.clone())))}` : undefined;
}
