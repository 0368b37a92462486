import { once } from "node:events";
import { describeOutcome, type Move } from "@jungle/rules";
import { MAX_MOVES } from "@jungle/rules/position";
import { MAX_LEVEL } from "../levels.js";
import { MAX_THREADS, ThreadedEngine } from "../node/threaded-engine.js";
import { DEFAULT_HASH_MB, MAX_HASH_MB } from "../options.js";
import type { SearchResult } from "../result.js";
import { GameSetup } from "./game-setup.js";
import { readGo } from "./go.js";

const SPINS = [
  { name: "Threads", key: "threads", initial: 1, max: MAX_THREADS },
  { name: "Hash", key: "hashMb", initial: DEFAULT_HASH_MB, max: MAX_HASH_MB },
  { name: "Level", key: "level", initial: MAX_LEVEL, max: MAX_LEVEL },
  { name: "MultiPV", key: "lines", initial: 1, max: MAX_MOVES },
] as const;

type Options = Partial<Record<(typeof SPINS)[number]["key"], number>> & { seed?: string | undefined };

/** What each command of the protocol does. `serveUci` decides when. */
export class Session {
  readonly setup = new GameSetup();
  readonly #write: (line: string) => void;
  readonly #options: Options = {};
  #engine: Promise<ThreadedEngine> | undefined;

  constructor(write: (line: string) => void) {
    this.#write = write;
  }

  /** Starts the engine when it is first needed with the present options. */
  engine(): Promise<ThreadedEngine> {
    const { lines: _, ...options } = this.#options;
    this.#engine ??= ThreadedEngine.start(options);
    return this.#engine;
  }

  async introduce(): Promise<void> {
    await this.engine();
    this.#write("id name Turnkit");
    this.#write("id author The Turnkit contributors");
    for (const { name, initial, max } of SPINS) {
      this.#write(`option name ${name} type spin default ${initial} min 1 max ${max}`);
    }
    this.#write("option name Seed type string default <empty>");
    this.#write("option name Rules type string default standard");
    this.#write("uciok");
  }

  async setOption(words: readonly string[]): Promise<void> {
    const [, name, text = ""] = words.join(" ").match(/^name (.+?)(?: value(?: (.*))?)?$/i) ?? [];
    if (name === undefined) throw new Error('Expected "setoption name NAME value VALUE".');
    const value = text === "<empty>" ? "" : text;
    const spin = SPINS.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
    if (name.toLowerCase() === "rules") return this.setup.setRules(value);
    if (name.toLowerCase() === "seed") this.#options.seed = value || undefined;
    else if (!spin) throw new Error(`There is no option "${name}".`);
    else if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= spin.max) {
      this.#options[spin.key] = Number(value);
    } else throw new Error(`${spin.name} takes a whole number from 1 to ${spin.max}, not "${value}".`);
    if (spin?.key !== "lines") await this.close();
  }

  /** Ends with one `bestmove`, whatever happens: a client would wait for it for ever. */
  async go(words: readonly string[], signal: AbortSignal): Promise<void> {
    const move = await this.#search(words, signal).catch((error: Error) => this.complain(error.message));
    if (words.includes("infinite") && !signal.aborted) await once(signal, "abort");
    this.#write(`bestmove ${move ?? "(none)"}`);
  }

  complain(message: string): void {
    this.#write(`info string error: ${message}`);
  }

  async close(): Promise<void> {
    const engine = this.#engine;
    this.#engine = undefined;
    await (await engine)?.close();
  }

  async #search(words: readonly string[], signal: AbortSignal): Promise<Move | undefined> {
    const { game } = this.setup;
    const say = (message: string) => this.#write(`info string ${message}`);
    if (game.outcome) {
      say(describeOutcome(game.outcome));
      return undefined;
    }
    const options = readGo(words, game, say);
    const engine = await this.engine();
    const onProgress = (result: SearchResult) => this.#inform(result);
    const result = await engine.search(game, { ...options, lines: this.#options.lines, signal, onProgress });
    this.#inform(result);
    return result.move;
  }

  #inform({ lines, depth, nodes, timeMs }: SearchResult): void {
    const effort = `nodes ${nodes} nps ${Math.round((1000 * nodes) / Math.max(timeMs, 1))} time ${Math.round(timeMs)}`;
    lines.forEach(({ score, forced, line }, index) => {
      const value = forced ? `mate ${Math.sign(score) * Math.ceil(forced.plies / 2)}` : `cp ${score}`;
      this.#write(`info depth ${depth} multipv ${index + 1} score ${value} ${effort} pv ${line.join(" ")}`);
    });
  }
}
