export type {
  AsyncEngine,
  StopSignal,
  ThreadedReviewOptions,
  ThreadedSearchOptions,
} from "./async/async-engine.js";
export type { EngineWorker } from "./web/page-worker.js";
export { WorkerEngine, type WorkerEngineOptions } from "./worker-engine.js";
