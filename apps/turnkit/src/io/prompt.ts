import { createInterface } from "node:readline";
import { messageOf } from "../errors.js";
import { printable, tell } from "./output.js";
import { readLines } from "./read-lines.js";

const HISTORY_LINES = 1000;

/** Whoever answers a game or the calculator, a line at a time: a person at a terminal, or a pipe. */
export class Prompt {
  readonly #lines: AsyncGenerator<string | Error>;
  #lineNumber = 0;

  /** Piped lines are UTF-8, unless the command has no other input for its `--encoding` and passes that on. */
  constructor(piped?: { encoding: string | undefined }) {
    const advice = piped ? undefined : "Here --encoding is for files: pipe UTF-8 in.";
    this.#lines = process.stdin.isTTY ? typedLines() : readLines(piped?.encoding, advice);
  }

  /**
   * Hands lines to `obey` until it returns an answer, and gives that; `undefined` after `quit` or the end of the
   * input. Blank lines and `#` comments are skipped, and `?` is `help`. If `obey` throws, the line is refused in the
   * words of `explain`, and the next one is read.
   */
  async ask<Answer>(
    obey: (line: string) => Answer | undefined | Promise<Answer | undefined>,
    explain: (error: unknown, lineNumber: number) => string = (error) => printable(messageOf(error)),
  ): Promise<Answer | undefined> {
    for (;;) {
      const { done, value } = await this.#lines.next();
      if (done) return undefined;
      this.#lineNumber++;
      try {
        if (typeof value !== "string") throw value;
        const line = value.trim();
        if (/^(quit|exit)$/i.test(line)) return undefined;
        if (line === "" || line.startsWith("#")) continue;
        const answer = await obey(line === "?" ? "help" : line);
        if (answer !== undefined) return answer;
      } catch (error) {
        this.refuse(explain(error, this.#lineNumber));
      }
    }
  }

  /** A person can try again, but a pipe cannot: there, a refusal makes the exit code 1. */
  refuse(message: string): void {
    tell(message);
    if (!process.stdin.isTTY) process.exitCode = 1;
  }

  /** Lets go of stdin, so that the program can end. */
  async close(): Promise<void> {
    await this.#lines.return(undefined);
  }
}

async function* typedLines(): AsyncGenerator<string> {
  const terminal = createInterface({
    input: process.stdin,
    output: process.stderr,
    historySize: HISTORY_LINES,
  });
  let isOpen = true;
  terminal.on("close", () => {
    isOpen = false;
  });
  // Ctrl-C gives up the line being typed. On an empty line, it interrupts a game, or else ends the input.
  terminal.on("SIGINT", () => {
    if (terminal.line !== "") {
      for (const name of ["e", "u"]) terminal.write("", { ctrl: true, name });
    } else if (process.listenerCount("SIGINT") > 0) {
      tell("");
      process.emit("SIGINT");
    } else terminal.close();
  });
  try {
    terminal.prompt();
    for await (const line of terminal) {
      yield line;
      if (isOpen) terminal.prompt();
    }
    tell("");
  } finally {
    terminal.close();
  }
}
