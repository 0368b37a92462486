import { AsyncEngine } from "./async/async-engine.js";
import { show } from "./checks.js";
import { EngineError } from "./engine-error.js";
import { type EngineOptions, settingsOf } from "./options.js";
import { type EngineWorker, PageWorker, workerFailed } from "./web/page-worker.js";

// A library's build does not see the DOM's types.
declare const Worker: new (url: object, options: { type: "module" }) => EngineWorker;
declare const URL: new (url: string, base: string) => object;

/** How an engine in a page plays, and where its worker comes from. */
export interface WorkerEngineOptions extends EngineOptions {
  /**
   * Makes a `Worker` that runs `@jungle/engine/worker-program.js`, for a bundler that does not find that file by
   * itself. The engine owns the worker, and ends it on `close`.
   */
  readonly createWorker?: (() => EngineWorker) | undefined;
}

/** An `Engine` in a Web Worker, for any page: it needs no cross-origin isolation. */
export class WorkerEngine extends AsyncEngine {
  private constructor(worker: PageWorker) {
    super(worker);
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
}

function createOwnWorker(): EngineWorker {
  if (typeof Worker === "undefined") {
    throw workerFailed("there are no Web Workers here. In Node, use ThreadedEngine from @jungle/engine/node");
  }
  try {
    // Bundlers find the program by this very expression, so it must stay in one piece.
    return new Worker(new URL("./worker-program.js", import.meta.url), { type: "module" });
  } catch (error) {
    throw workerFailed(String(error));
  }
}
