import type { Game } from "@jungle/rules";
import { AsyncEngine, type StopSignal } from "./async/async-engine.js";
import { show } from "./checks.js";
import { EngineError } from "./engine-error.js";
import { type EngineOptions, type SearchOptions, settingsOf } from "./options.js";
import type { SearchResult } from "./result.js";
import type { MoveReview } from "./review/move-review.js";
import type { ReviewOptions } from "./review/review-steps.js";
import { type EngineWorker, PageWorker, workerFailed } from "./web/page-worker.js";

// A library's build does not see the DOM's types.
declare const Worker: new (url: object, options: { type: "module" }) => EngineWorker;
declare const URL: new (url: string, base: string) => object;

/** How an engine in a page plays, and where its worker comes from. */
export interface WorkerEngineOptions extends EngineOptions {
  /**
   * Makes a `Worker` that runs `@jungle/engine/worker-program.js`, for a bundler that does not find that file by
   * itself. Copy that file, which imports nothing, into your site, and return `new Worker(url, { type: "module" })`.
   * The engine owns the worker, and ends it on `close`.
   */
  readonly createWorker?: (() => EngineWorker) | undefined;
}

/** What a page's engine searches for. */
export interface WorkerSearchOptions extends SearchOptions {
  /**
   * An `AbortSignal`. Aborting is no failure: the search gives the best move that it has so far, and `onProgress` is
   * not called again.
   */
  readonly signal?: StopSignal | undefined;
}

/** What a page's engine reviews. */
export interface WorkerReviewOptions extends ReviewOptions {
  /** An `AbortSignal`. Aborting is no failure: the review ends, without the move that it was at. */
  readonly signal?: StopSignal | undefined;
}

/**
 * An `Engine` in a Web Worker, for any page: it needs no cross-origin isolation. Importing it on a server is harmless.
 * The worker listens for a stop every 2,000 nodes. Those pauses change a long search a little, so its result repeats
 * exactly but may differ from that of `Engine`.
 */
export class WorkerEngine {
  readonly #engine: AsyncEngine;

  private constructor(worker: PageWorker) {
    this.#engine = new AsyncEngine(worker);
  }

  /**
   * Starts the worker and waits for it, so that no search pays for that.
   * @throws `EngineError`: `invalid-argument`; `worker-failed` if the worker cannot be loaded, as on a server.
   */
  static async start(options: WorkerEngineOptions = {}): Promise<WorkerEngine> {
    const settings = settingsOf(options, ["createWorker"]);
    const { createWorker = createOwnWorker } = options;
    if (typeof createWorker !== "function") {
      throw new EngineError("invalid-argument", `createWorker is a function, not ${show(createWorker)}.`);
    }
    const worker = new PageWorker(createWorker());
    await worker.start(settings);
    return new WorkerEngine(worker);
  }

  /**
   * As `Engine.search`, without holding up the page. The game is read at once, and may then change.
   * @throws `EngineError`: as `Engine.search`; `busy` during another search, unless that has been aborted;
   * `closed`; `worker-failed`.
   */
  search(game: Game, options: WorkerSearchOptions = {}): Promise<SearchResult> {
    return this.#engine.search(game, options);
  }

  /**
   * As `reviewGame`, for a `for await` loop, and at full strength whatever the engine's level. It starts with a
   * `reset`.
   * @throws `EngineError`: `invalid-argument`, at once; `busy`, `closed` and `worker-failed`, from the loop.
   */
  review(game: Game, options: WorkerReviewOptions = {}): AsyncIterableIterator<MoveReview> {
    return this.#engine.review(game, options);
  }

  /**
   * Forgets all that it has learnt.
   * @throws `EngineError`: `busy` during a search; `closed`; `worker-failed`.
   */
  reset(): Promise<void> {
    return this.#engine.reset();
  }

  /** Ends the worker and frees its memory. A search in progress fails with `closed`. */
  close(): Promise<void> {
    return this.#engine.close();
  }
}

function createOwnWorker(): EngineWorker {
  if (typeof Worker === "undefined") {
    throw workerFailed("there are no Web Workers here. In Node, use ThreadedEngine from @jungle/engine/node");
  }
  try {
    // Bundlers find the program by this very expression, so it must stay in one piece. The build
    // rewrites its path: see scripts/name-worker-by-package.js.
    return new Worker(new URL("./worker-program.js", import.meta.url), { type: "module" });
  } catch (error) {
    throw workerFailed(String(error));
  }
}
