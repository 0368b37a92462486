import type { Settings, Task } from "../options.js";

/** Searches are numbered from 1. */
export interface SearchOrder {
  readonly kind: "search";
  readonly number: number;
  readonly task: Task;
  readonly wantsProgress: boolean;
}

/** What a page asks of its worker, which answers each in turn. `start` comes first. */
export type Order =
  { readonly kind: "start"; readonly settings: Settings } | SearchOrder | { readonly kind: "reset" };

/** Is heeded out of turn, and gets no answer of its own. */
export interface Stop {
  readonly kind: "stop";
  readonly number: number;
}

/** An error in the worker, after which it is of no use. */
export interface Failure {
  readonly kind: "failure";
  readonly reason: string;
}
