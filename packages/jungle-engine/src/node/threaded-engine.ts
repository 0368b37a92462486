import { AsyncEngine } from "../async/async-engine.js";
import { requireCount } from "../checks.js";
import { MAX_LEVEL } from "../levels.js";
import { type EngineOptions, settingsOf } from "../options.js";
import { ThreadPool } from "./thread-pool.js";

/** How a threaded engine plays. */
export interface ThreadedEngineOptions extends EngineOptions {
  /**
   * From 1 (the default) to 64. With more than one, results vary from run to run, and a node limit is shared out
   * among them. Weak levels use one.
   */
  readonly threads?: number | undefined;
}

export const MAX_THREADS = 64;

/** An `Engine` on worker threads that share one table. While idle, it does not keep the process alive. */
export class ThreadedEngine extends AsyncEngine {
  private constructor(pool: ThreadPool) {
    super(pool);
  }

  /**
   * Starts the threads and waits for them, so that no search pays for that.
   * @throws `EngineError`: `invalid-argument`.
   */
  static async start(options: ThreadedEngineOptions = {}): Promise<ThreadedEngine> {
    const settings = settingsOf(options, ["threads"]);
    requireCount(options.threads, "threads", MAX_THREADS);
    const pool = new ThreadPool(settings, settings.level === MAX_LEVEL ? (options.threads ?? 1) : 1);
    await pool.ready();
    return new ThreadedEngine(pool);
  }
}
