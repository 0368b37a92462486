import type { Game } from "@jungle/rules";
import { show } from "../checks.js";
import { EngineError } from "../engine-error.js";
import { MAX_LEVEL } from "../levels.js";
import { type SearchOptions, type Task, taskOf } from "../options.js";
import { type Report, resultOf, type SearchResult } from "../result.js";
import type { MoveReview } from "../review/move-review.js";
import { type ReviewOptions, type ReviewSteps, reviewSteps } from "../review/review-steps.js";
import type { ReportListener } from "./pending-orders.js";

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

/** What to review, and a way to end the review early. */
export interface ThreadedReviewOptions extends ReviewOptions {
  /** An `AbortSignal`. Aborting is no failure: the review ends, without the move that it was at. */
  readonly signal?: StopSignal | undefined;
}

/** The workers behind an engine. They carry out what they are asked in turn. */
export interface Workers {
  search(task: Task, onReport: ReportListener | undefined): RunningSearch;
  reset(): Promise<unknown>;
  close(): Promise<unknown>;
}

export interface RunningSearch {
  readonly report: Promise<Report>;
  /** Ends this search soon, and no later one. */
  readonly stop: () => void;
}

/** An engine that thinks off the caller's thread: a `ThreadedEngine` in Node, or a `WorkerEngine` in a page. */
export abstract class AsyncEngine {
  readonly #workers: Workers;
  /** The last search that was asked for, until it ends. */
  #current: ThreadedSearchOptions | undefined;

  /** @internal */
  protected constructor(workers: Workers) {
    this.#workers = workers;
  }

  /**
   * As `Engine.search`, without holding the event loop. The game is read at once, and may then change.
   * @throws `EngineError`: as `Engine.search`; `busy` during another search, unless that has been aborted;
   * `closed`.
   */
  async search(game: Game, options: ThreadedSearchOptions = {}): Promise<SearchResult> {
    this.#requireIdle();
    const task = taskOf(game, options, ["signal"]);
    requireSignal(options.signal);
    return this.#run(task, options);
  }

  /**
   * As `reviewGame`, for a `for await` loop, and at full strength whatever the engine's level. The game is read
   * at once, and may then change. The review starts with a `reset`.
   * @throws `EngineError`: `invalid-argument`, at once; `busy` and `closed`, from the loop.
   */
  review(game: Game, options: ThreadedReviewOptions = {}): AsyncIterableIterator<MoveReview> {
    const steps = reviewSteps(game, options, ["signal"]);
    requireSignal(options.signal);
    return this.#review(steps, options.signal);
  }

  /**
   * Forgets all that it has learnt.
   * @throws `EngineError`: `busy` during a search; `closed`.
   */
  async reset(): Promise<void> {
    this.#requireIdle();
    await this.#workers.reset();
  }

  /** Ends the threads and frees their memory. A search in progress fails with `closed`. */
  async close(): Promise<void> {
    await this.#workers.close();
  }

  async *#review(steps: ReviewSteps, signal: StopSignal | undefined): AsyncGenerator<MoveReview> {
    await this.reset();
    for (let step = steps.next(); !step.done && !signal?.aborted; ) {
      if ("review" in step.value) {
        yield step.value.review;
        step = steps.next();
      } else {
        this.#requireIdle();
        const task = { ...taskOf(step.value.game, step.value.options), level: MAX_LEVEL };
        step = steps.next(await this.#run(task, { signal }));
      }
    }
  }

  async #run(task: Task, { signal, onProgress }: ThreadedSearchOptions): Promise<SearchResult> {
    let failure: { readonly error: unknown } | undefined;
    const relay = (progress: Report) => {
      try {
        if (!failure) onProgress?.(resultOf(progress));
      } catch (error) {
        failure = { error };
        stop();
      }
    };
    const { report, stop } = this.#workers.search(
      signal?.aborted ? { ...task, timeMs: 0 } : task,
      onProgress && relay,
    );
    const search = { signal };
    this.#current = search;
    signal?.addEventListener("abort", stop);
    try {
      const result = resultOf(await report);
      if (failure) throw failure.error;
      return result;
    } finally {
      stop();
      signal?.removeEventListener("abort", stop);
      if (this.#current === search) this.#current = undefined;
    }
  }

  #requireIdle(): void {
    if (!this.#current || this.#current.signal?.aborted) return;
    throw new EngineError("busy", "The engine is in the middle of a search.");
  }
}

function requireSignal(signal: StopSignal | undefined): void {
  if (signal === undefined || typeof signal?.addEventListener === "function") return;
  throw new EngineError("invalid-argument", `signal is an AbortSignal, not ${show(signal)}.`);
}
