import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Game } from "@jungle/rules";

/** How long an engine may stay silent before it counts as hung. */
const PATIENCE_MS = 120_000;

export interface Reply {
  readonly move: string;
  /** From sending the position to reading the move. */
  readonly ms: number;
  /** The last that the engine reported of each, or 0. */
  readonly depth: number;
  readonly nodes: number;
}

/** Any program that speaks UCI. */
export class UciPlayer {
  readonly #command: string;
  readonly #process;
  readonly #lines: AsyncIterator<string>;

  /** `command` is run by the shell. `options` are `NAME=VALUE` pairs between semicolons. */
  constructor(command: string, options: string) {
    this.#command = command;
    this.#process = spawn(command, { shell: true, stdio: ["pipe", "pipe", "inherit"] });
    // A program that has died is reported when its answer fails to come.
    this.#process.stdin.on("error", () => {});
    this.#lines = createInterface({ input: this.#process.stdout })[Symbol.asyncIterator]();
    this.#send("uci");
    for (const option of options.split(";").filter(Boolean)) {
      this.#send(`setoption name ${option.replace("=", " value ")}`);
    }
  }

  /** Waits for `readyok` only: Jungle engines do not agree on the answer to `uci`. */
  async newGame(): Promise<void> {
    this.#send("ucinewgame\nisready");
    await this.#readUntil("readyok");
  }

  /** `limit` is what follows `go`, such as `movetime 50`. */
  async think(game: Game, limit: string): Promise<Reply> {
    const moves = game.history.length > 0 ? ` moves ${game.history.join(" ")}` : "";
    const start = performance.now();
    this.#send(`position startpos${moves}\ngo ${limit}`);
    const lines = await this.#readUntil("bestmove");
    const ms = performance.now() - start;
    const last = (name: string) =>
      Number([...lines.join("\n").matchAll(RegExp(` ${name} (\\d+)`, "g"))].at(-1)?.[1] ?? 0);
    return { move: lines[lines.length - 1].split(" ")[1], ms, depth: last("depth"), nodes: last("nodes") };
  }

  quit(): void {
    this.#process.stdin.end("quit\n");
  }

  #send(text: string): void {
    this.#process.stdin.write(`${text}\n`);
  }

  async #readUntil(word: string): Promise<string[]> {
    const watchdog = setTimeout(() => this.#process.stdout.emit("end"), PATIENCE_MS);
    const lines: string[] = [];
    try {
      while (!lines.at(-1)?.startsWith(word)) {
        const { done, value } = await this.#lines.next();
        if (done) throw new Error(`"${this.#command}" ended or hung before it said ${word}.`);
        if (value.startsWith("info string error")) throw new Error(`"${this.#command}" said: ${value}`);
        lines.push(value);
      }
      return lines;
    } finally {
      clearTimeout(watchdog);
    }
  }
}
