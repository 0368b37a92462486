export type { EndgameResult } from "./endgames/probe.js";
export { Engine, probeEndgame, search } from "./engine.js";
export { EngineError, type EngineErrorCode } from "./engine-error.js";
export { MAX_LEVEL } from "./levels.js";
export type { EngineOptions, SearchLimits, SearchOptions } from "./options.js";
export type { ForcedResult, ScoredLine, SearchResult } from "./result.js";
export { type MoveFault, type MoveReview, reviewGame } from "./review.js";
