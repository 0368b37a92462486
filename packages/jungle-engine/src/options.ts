import { describeOutcome, type Game, type MoveInput } from "@jungle/rules";
import { MAX_MOVES } from "@jungle/rules/position";
import { requireCount, requireGame, requireOptions, requireTime, show } from "./checks.js";
import { now } from "./clock.js";
import { EngineError } from "./engine-error.js";
import { MAX_LEVEL } from "./levels.js";
import { type Problem, problemOf } from "./problem.js";
import type { SearchResult } from "./result.js";
import { MAX_DEPTH } from "./search/score.js";
import { type SearchClock, shareOf } from "./time-share.js";

/** How an engine plays. */
export interface EngineOptions {
  /**
   * From 1, a child's first opponent, to 8: full strength, and the default. Levels 1 to 3 look one or two plies ahead,
   * count pieces and steps to the den, and at times ignore the reply. Levels 4 to 7 look three to six plies ahead,
   * with more and more of full strength's judgement. A weak level's scores are its own rough opinion, and its `lines`
   * come in the order in which it likes them.
   */
  readonly level?: number | undefined;
  /** Decides the mistakes of levels 1 to 7. By default, each engine and each `reset` draws a new one. */
  readonly seed?: number | string | undefined;
  /** The size of the transposition table, from 1 to 1024, rounded down to a power of two. By default 16. */
  readonly hashMb?: number | undefined;
}

/** When a search ends: at the first limit reached, or after 1000 ms if there is none. Depth 1 always finishes. */
export interface SearchLimits {
  /** Milliseconds from the call. */
  readonly timeMs?: number | undefined;
  /** Plies, from 1 to 100. Captures and den threats are followed further, and poor lines less far. */
  readonly depth?: number | undefined;
  /** Positions visited. */
  readonly nodes?: number | undefined;
}

/** What to search for. */
export interface SearchOptions extends SearchLimits {
  /** The clock of the side to move, of which the search takes a share. It is one more limit beside the others. */
  readonly clock?: SearchClock | undefined;
  /** How many of the best moves get a line and a score, from 1 (the default) to 32. */
  readonly lines?: number | undefined;
  /** The only moves to consider. By default, all. */
  readonly moves?: readonly MoveInput[] | undefined;
  /** Called after each depth. Its time counts towards `timeMs`. */
  readonly onProgress?: ((result: SearchResult) => void) | undefined;
}

export interface Settings {
  readonly level: number;
  readonly seed: string | undefined;
  readonly hashBytes: number;
}

/** One search, checked, as plain data that can be sent to another thread. */
export interface Task extends Problem {
  readonly startedAt: number;
  readonly timeMs: number;
  readonly depth: number;
  readonly nodes: number;
  readonly lines: number;
  readonly moves: readonly string[] | undefined;
  /** In place of the engine's own. */
  readonly level?: number;
}

export const LIMIT_NAMES = ["timeMs", "depth", "nodes"];
export const DEFAULT_HASH_MB = 16;
export const MAX_HASH_MB = 1024;
const DEFAULT_TIME_MS = 1000;
const MAX_SEED_LENGTH = 1000;

export function settingsOf(options: EngineOptions, otherNames: readonly string[] = []): Settings {
  requireOptions(options, ["level", "seed", "hashMb", ...otherNames]);
  const { level = MAX_LEVEL, seed, hashMb = DEFAULT_HASH_MB } = options;
  requireCount(level, "level", MAX_LEVEL);
  requireCount(hashMb, "hashMb", MAX_HASH_MB);
  if (seed !== undefined && typeof seed !== "string" && !Number.isFinite(seed)) {
    throw new EngineError("invalid-argument", `A seed is a finite number or a text, not ${show(seed)}.`);
  }
  if (typeof seed === "string" && seed.length > MAX_SEED_LENGTH) {
    throw new EngineError("limit-exceeded", `A seed has at most ${MAX_SEED_LENGTH} characters.`);
  }
  return { level, seed: seed?.toString(), hashBytes: 2 ** (20 + Math.floor(Math.log2(hashMb))) };
}

export function taskOf(game: Game, options: SearchOptions, otherNames: readonly string[] = []): Task {
  const startedAt = now();
  requireGame(game);
  requireOptions(options, [...LIMIT_NAMES, "clock", "lines", "moves", "onProgress", ...otherNames]);
  const { clock, depth, nodes, lines = 1, moves, onProgress } = options;
  requireLimits(options);
  const timeMs = clock === undefined ? options.timeMs : Math.min(shareOf(clock), options.timeMs ?? Infinity);
  requireCount(lines, "lines", MAX_MOVES);
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new EngineError("invalid-argument", `onProgress is a function, not ${show(onProgress)}.`);
  }
  const { outcome } = game;
  if (outcome) throw new EngineError("game-over", `There is no move to find. ${describeOutcome(outcome)}`);
  return {
    ...problemOf(game),
    startedAt,
    timeMs: timeMs ?? (depth === undefined && nodes === undefined ? DEFAULT_TIME_MS : Infinity),
    depth: depth ?? MAX_DEPTH,
    nodes: nodes ?? Infinity,
    lines,
    moves: moves === undefined ? undefined : legalNames(game, moves),
  };
}

export function requireLimits({ timeMs, depth, nodes }: SearchLimits): void {
  requireTime(timeMs, "timeMs");
  requireCount(depth, "depth", MAX_DEPTH);
  requireCount(nodes, "nodes", Number.MAX_SAFE_INTEGER);
}

function legalNames(game: Game, moves: readonly MoveInput[]): string[] {
  if (!Array.isArray(moves) || moves.length === 0) {
    throw new EngineError("invalid-argument", "moves is a list of at least one move.");
  }
  return moves.map((move) => {
    const verdict = game.check(move);
    if (verdict.legal) return String(verdict.move);
    throw new EngineError("invalid-argument", `moves holds one that is not legal. ${verdict.message}`);
  });
}
