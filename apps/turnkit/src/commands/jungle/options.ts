import type { ScoredLine, SearchLimits } from "@jungle/engine";
import { Game } from "@jungle/rules";
import type { Values } from "../../command.js";
import { wholeNumberIn } from "../../options.js";

/** The options of every command that starts from a position. */
export const GAME_OPTIONS = {
  fen: { value: "FEN", help: "Start from this position" },
  rules: {
    value: "RULES",
    multiple: true,
    help: "standard or leiden, then house rules as NAME or NAME=false",
  },
} as const;

export function newGame({ fen, rules }: { fen: string | undefined; rules: string[] }): Game {
  return new Game({ fen, rules: rules.join(" ") });
}

/** The options of every command that searches. */
export const LIMIT_OPTIONS = {
  time: { value: "MS", read: wholeNumberIn(1), help: "Search for this many milliseconds" },
  depth: { value: "PLIES", read: wholeNumberIn(1, 100), help: "Search this deep, from 1 to 100" },
  nodes: { value: "N", read: wholeNumberIn(1), help: "Search this many positions" },
} as const;

export function limitsOf({ time, depth, nodes }: Values<typeof LIMIT_OPTIONS>): SearchLimits {
  return { timeMs: time, depth, nodes };
}

/** A line for `--json`, with its moves as text. */
export function plainLine({ move, score, forced, line }: ScoredLine) {
  return { move: String(move), score, forced: forced ?? null, line: line.map(String) };
}
