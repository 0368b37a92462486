export type { StopSignal } from "./async/async-engine.js";
export type { EngineWorker } from "./web/page-worker.js";
export {
  WorkerEngine,
  type WorkerEngineOptions,
  type WorkerReviewOptions,
  type WorkerSearchOptions,
} from "./worker-engine.js";
