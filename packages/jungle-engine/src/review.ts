import { Game, type Move } from "@jungle/rules";
import { requireGame, requireOptions } from "./checks.js";
import { Engine } from "./engine.js";
import { LIMIT_NAMES, requireLimits, type SearchLimits } from "./options.js";
import type { ScoredLine } from "./result.js";

/** How bad a move was. */
export type MoveFault = "inaccuracy" | "mistake" | "blunder";

/** The engine's opinion of one move of a game. Frozen. */
export interface MoveReview {
  /** Which ply of the game it was, from 1. */
  readonly ply: number;
  /** The move that was played, scored for its player. */
  readonly played: ScoredLine;
  /** The best move found. It is `played` when there is none better. */
  readonly best: ScoredLine;
  /** The share of the game's one point that the move gave away, from 0 to 1. */
  readonly cost: number;
  /** From a cost of 0.1, 0.2 and 0.3. Letting a forced win slip is at least an inaccuracy. */
  readonly fault: MoveFault | undefined;
}

const DEFAULT_LIMITS: SearchLimits = { nodes: 300_000 };
const POINTS_PER_LOGIT = 200;

/**
 * Reviews each move of a game in turn, when it is asked for. The limits hold for each search, and a move takes
 * one or two; by default 300,000 nodes, which gives the same review every time.
 * @throws {@link EngineError} `invalid-argument`.
 */
export function reviewGame(game: Game, limits: SearchLimits = {}): IterableIterator<MoveReview> {
  requireGame(game);
  requireOptions(limits, LIMIT_NAMES);
  requireLimits(limits);
  const hasLimit = Object.values(limits).some((limit) => limit !== undefined);
  const replay = new Game({ fen: game.startFen, rules: game.rules });
  return reviews(replay, game.history, hasLimit ? { ...limits } : DEFAULT_LIMITS);
}

function* reviews(game: Game, moves: readonly Move[], limits: SearchLimits): Generator<MoveReview> {
  const engine = new Engine();
  for (const [index, move] of moves.entries()) {
    const [found] = engine.search(game, limits).lines;
    const [played] =
      `${found.move}` === `${move}` ? [found] : engine.search(game, { ...limits, moves: [move] }).lines;
    const best = found.score > played.score ? found : played;
    const cost = expectedPoints(best) - expectedPoints(played);
    const letsWinSlip = best.forced?.result === "win" && played.forced?.result !== "win";
    game.play(move);
    yield Object.freeze({ ply: index + 1, played, best, cost, fault: faultOf(cost, letsWinSlip) });
  }
}

function expectedPoints({ score }: ScoredLine): number {
  return 1 / (1 + Math.exp(-score / POINTS_PER_LOGIT));
}

function faultOf(cost: number, letsWinSlip: boolean): MoveFault | undefined {
  if (cost >= 0.3) return "blunder";
  if (cost >= 0.2) return "mistake";
  return cost >= 0.1 || letsWinSlip ? "inaccuracy" : undefined;
}
