/// <reference types="node" />
export type {
  AsyncEngine,
  StopSignal,
  ThreadedReviewOptions,
  ThreadedSearchOptions,
} from "./async/async-engine.js";
export { ThreadedEngine, type ThreadedEngineOptions } from "./node/threaded-engine.js";
export { serveUci } from "./uci/serve-uci.js";
