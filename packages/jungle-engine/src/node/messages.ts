import type { Settings, Task } from "../options.js";

/** What a worker is started with. */
export interface Briefing {
  readonly settings: Settings;
  /** The transposition table of all the threads. */
  readonly memory: SharedArrayBuffer;
  /** Thread 0 gives the result. The others only fill the table, which makes it faster. */
  readonly thread: number;
}

export interface SearchOrder {
  readonly kind: "search";
  readonly task: Task;
  readonly wantsProgress: boolean;
  /** Anything but 0 here ends the search. */
  readonly stopFlag: Int32Array;
  /** Each thread keeps its own count up to date. */
  readonly nodeCounts: Float64Array;
}

export type Order = SearchOrder | { readonly kind: "reset" } | { readonly kind: "ping" };
