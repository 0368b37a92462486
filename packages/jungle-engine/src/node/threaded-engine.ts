import type { Game } from "@jungle/rules";
import { requireCount, show } from "../checks.js";
import { EngineError } from "../engine-error.js";
import { MAX_LEVEL } from "../levels.js";
import { type EngineOptions, type SearchOptions, settingsOf, type Task, taskOf } from "../options.js";
import { type Report, resultOf, type SearchResult } from "../result.js";
import type { SearchOrder } from "./messages.js";
import { Thread } from "./thread.js";

/** How a threaded engine plays. */
export interface ThreadedEngineOptions extends EngineOptions {
  /** From 1 (the default) to 64. With more than one, results vary from run to run. Weak levels use one. */
  readonly threads?: number | undefined;
}

/** The part of an `AbortSignal` that the engine uses. */
export interface StopSignal {
  readonly aborted: boolean;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

/** What to search for, and a way to end the search early. */
export interface ThreadedSearchOptions extends SearchOptions {
  /** An `AbortSignal`. Aborting is no failure: the search gives the best move that it has so far. */
  readonly signal?: StopSignal | undefined;
}

export const MAX_THREADS = 64;

/** An `Engine` on worker threads that share one table. While idle, it does not keep the process alive. */
export class ThreadedEngine {
  readonly #threads: readonly Thread[];
  #isSearching = false;

  private constructor(threads: Thread[]) {
    this.#threads = threads;
  }

  /**
   * Starts the threads and waits for them, so that no search pays for that.
   * @throws `EngineError`: `invalid-argument`.
   */
  static async start(options: ThreadedEngineOptions = {}): Promise<ThreadedEngine> {
    const settings = settingsOf(options, ["threads"]);
    requireCount(options.threads, "threads", MAX_THREADS);
    const length = settings.level === MAX_LEVEL ? (options.threads ?? 1) : 1;
    const memory = new SharedArrayBuffer(settings.hashBytes);
    const threads = Array.from({ length }, (_, thread) => new Thread({ settings, memory, thread }));
    await Promise.all(threads.map((thread) => thread.ask({ kind: "ping" })));
    return new ThreadedEngine(threads);
  }

  /**
   * As `Engine.search`, without holding the event loop. The game is read at once, and may then change. A node
   * limit is shared out among the threads.
   * @throws `EngineError`: as `Engine.search`; `busy` during another search; `closed`.
   */
  async search(game: Game, options: ThreadedSearchOptions = {}): Promise<SearchResult> {
    this.#requireIdle();
    const order = this.#orderFor(taskOf(game, options, ["signal"]));
    const { signal, onProgress } = options;
    if (signal !== undefined && typeof signal?.addEventListener !== "function") {
      throw new EngineError("invalid-argument", `signal is an AbortSignal, not ${show(signal)}.`);
    }
    const stop = () => Atomics.store(order.stopFlag, 0, 1);
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    this.#isSearching = true;
    try {
      return resultOf(await this.#carryOut(order, onProgress));
    } finally {
      stop();
      signal?.removeEventListener("abort", stop);
      this.#isSearching = false;
    }
  }

  /**
   * Forgets all that it has learnt.
   * @throws `EngineError`: `busy` during a search; `closed`.
   */
  async reset(): Promise<void> {
    this.#requireIdle();
    await Promise.all(this.#threads.map((thread) => thread.ask({ kind: "reset" })));
  }

  /** Ends the threads and frees their memory. A search in progress fails with `closed`. */
  async close(): Promise<void> {
    await Promise.all(this.#threads.map((thread) => thread.end()));
  }

  #orderFor(task: Task): SearchOrder {
    const count = this.#threads.length;
    return {
      kind: "search",
      task: { ...task, nodes: Math.ceil(task.nodes / count) },
      wantsProgress: false,
      stopFlag: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
      nodeCounts: new Float64Array(new SharedArrayBuffer(count * Float64Array.BYTES_PER_ELEMENT)),
    };
  }

  /** Waits for the first thread only. The others stop when it does. */
  #carryOut(order: SearchOrder, onProgress: SearchOptions["onProgress"]): Promise<Report> {
    const [first, ...others] = this.#threads;
    return new Promise((resolve, reject) => {
      let listener = onProgress;
      const relay = (report: Report) => {
        try {
          listener?.(resultOf(report));
        } catch (error) {
          listener = undefined;
          reject(error);
        }
      };
      first
        .ask({ ...order, wantsProgress: onProgress !== undefined }, relay)
        .then((report) => resolve(report as Report), reject);
      for (const other of others) other.ask(order).catch(reject);
    });
  }

  #requireIdle(): void {
    if (this.#isSearching) throw new EngineError("busy", "The engine is in the middle of a search.");
  }
}
