import type { Game, Rules } from "@jungle/rules";
import { parseFen, parseSquare, REPETITION_LIMIT } from "@jungle/rules/position";

/** All that a search needs to know of a game, as plain data that can be sent to another thread. */
export interface Problem {
  readonly fen: string;
  readonly rules: Rules;
  /** Hashes, in pairs, of the positions whose next occurrence would draw the game. */
  readonly fatalRepeats: readonly number[];
}

export function problemOf(game: Game): Problem {
  const { rules } = game;
  const fen = game.fen();
  return { fen, rules, fatalRepeats: rules.repetitionIsDraw ? fatalRepeatsOf(game, fen) : [] };
}

/** Walks back to the last capture, before which no position can come again. */
function fatalRepeatsOf(game: Game, fen: string): number[] {
  const { position } = parseFen(fen, game.rules);
  const occurrences = new Map<number, number>();
  const fatal: number[] = [];
  const { history } = game;
  for (let ply = history.length - 1; ; ply--) {
    const key = (position.hashLow >> 7) * 2 ** 30 + position.hashHigh;
    const count = (occurrences.get(key) ?? 0) + 1;
    occurrences.set(key, count);
    if (count === REPETITION_LIMIT - 1) fatal.push(position.hashLow, position.hashHigh);
    if (ply < 0 || history[ply].captured) return fatal;

    const piece = position.board[parseSquare(history[ply].to) as number];
    position.remove(piece);
    position.place(piece, parseSquare(history[ply].from) as number);
    position.pass();
  }
}
