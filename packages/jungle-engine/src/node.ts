/// <reference types="node" />
export type { StopSignal } from "./async/async-engine.js";
export {
  ThreadedEngine,
  type ThreadedEngineOptions,
  type ThreadedReviewOptions,
  type ThreadedSearchOptions,
} from "./node/threaded-engine.js";
export { serveUci } from "./uci/serve-uci.js";
