/// <reference types="node" />
export {
  type StopSignal,
  ThreadedEngine,
  type ThreadedEngineOptions,
  type ThreadedSearchOptions,
} from "./node/threaded-engine.js";
export { serveUci } from "./uci/serve-uci.js";
