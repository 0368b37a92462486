import type { ScoredLine, SearchLimits } from "@jungle/engine";
import { optionalWholeNumber } from "../../arguments.js";

/** The options of every command that searches. */
export const LIMIT_OPTIONS = {
  time: { value: "MS", help: "Search for this many milliseconds" },
  depth: { value: "PLIES", help: "Search this deep, from 1 to 100" },
  nodes: { value: "N", help: "Search this many positions" },
} as const;

export function limitsOf({
  time,
  depth,
  nodes,
}: Record<keyof typeof LIMIT_OPTIONS, string | undefined>): SearchLimits {
  return {
    timeMs: optionalWholeNumber(time, "--time", 1),
    depth: optionalWholeNumber(depth, "--depth", 1, 100),
    nodes: optionalWholeNumber(nodes, "--nodes", 1),
  };
}

/** A line for `--json`, with its moves as text. */
export function plainLine({ move, score, forced, line }: ScoredLine) {
  return { move: String(move), score, forced: forced ?? null, line: line.map(String) };
}
