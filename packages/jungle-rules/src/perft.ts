import { parseFen } from "./fen.js";
import { type Game, requireGame } from "./game.js";
import { MAX_MOVES, moveName } from "./generator/packed-move.js";
import type { Position } from "./generator/position.js";
import { quote, RulesError } from "./rules-error.js";

const MAX_DEPTH = 20;

/**
 * Counts the lines of exactly `depth` plies (0 to 20), to check one move generator against another. A game
 * won on the board has no continuation; the draw rules and resignations are ignored. From the start, each
 * ply multiplies the time by about 20.
 * @throws {@link RulesError} `invalid-argument` for any other depth.
 */
export function perft(game: Game, depth: number): number {
  return countLines(positionOf(game, depth, 0), depth, new Int32Array(depth * MAX_MOVES), 0);
}

/**
 * The share of `perft` that starts with each first move, in alphabetical order, each counted when it is
 * asked for.
 * @throws {@link RulesError} `invalid-argument` unless `depth` is from 1 to 20.
 */
export function perftByMove(game: Game, depth: number): IterableIterator<[move: string, count: number]> {
  const position = positionOf(game, depth, 1);
  const list = new Int32Array(depth * MAX_MOVES);
  const moves = position.winner() >= 0 ? [] : position.moves();
  return (function* () {
    for (const move of moves.sort((a, b) => (moveName(a) < moveName(b) ? -1 : 1))) {
      position.make(move);
      const count = countLines(position, depth - 1, list, 0);
      position.unmake(move);
      yield [moveName(move), count];
    }
  })();
}

function positionOf(game: Game, depth: number, least: number): Position {
  requireGame(game);
  if (Number.isInteger(depth) && depth >= least && depth <= MAX_DEPTH) {
    return parseFen(game.fen(), game.rules).position;
  }
  const bounds = `a whole number from ${least} to ${MAX_DEPTH}`;
  throw new RulesError("invalid-argument", `The depth is ${bounds}, not ${quote(depth)}.`);
}

function countLines(position: Position, depth: number, list: Int32Array, start: number): number {
  if (depth === 0) return 1;
  if (position.winner() >= 0) return 0;
  const end = position.generate(list, start);
  // Every move generated is legal, so the last ply needs counting but not playing.
  if (depth === 1) return end - start;
  let lines = 0;
  for (let at = start; at < end; at++) {
    position.make(list[at]);
    lines += countLines(position, depth - 1, list, end);
    position.unmake(list[at]);
  }
  return lines;
}
