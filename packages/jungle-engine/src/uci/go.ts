import type { Player } from "@jungle/rules";
import type { SearchOptions } from "../options.js";
import { MAX_DEPTH } from "../search/score.js";

const NUMBERS = ["movetime", "depth", "nodes", "mate", "wtime", "btime", "winc", "binc", "movestogo"];
const WORDS = [...NUMBERS, "infinite", "searchmoves"];
/** Without `movestogo`, the clock is spent as if this many moves were left. */
const MOVES_AHEAD = 30;
/** Kept on the clock for the way to the referee and back. */
const RESERVE_MS = 20;

export interface Go {
  readonly options: SearchOptions;
  /** The move is not to be given before `stop`. */
  readonly isInfinite: boolean;
}

/** Reads the words after `go`, in lower case. */
export function readGo(words: readonly string[], turn: Player): Go {
  const numbers: Partial<Record<string, number>> = {};
  let moves: string[] | undefined;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (NUMBERS.includes(word)) {
      const value = words[++at] ?? "";
      if (!/^-?\d+$/.test(value)) throw new Error(`${word} takes a whole number, not "${value}".`);
      numbers[word] = Number(value);
    } else if (word === "searchmoves") {
      moves = [];
      while (at + 1 < words.length && !WORDS.includes(words[at + 1])) moves.push(words[++at]);
    } else if (word !== "infinite")
      throw new Error(`go does not know "${word}". It takes ${WORDS.join(", ")}.`);
  }
  if (words.includes("infinite")) return { options: { depth: MAX_DEPTH, moves }, isInfinite: true };

  const { movetime, mate, depth = mate === undefined ? undefined : 2 * mate, nodes, movestogo } = numbers;
  const side = turn === "player1" ? "w" : "b";
  const clock = numbers[`${side}time`];
  const times = [
    movetime === 0 ? 1 : movetime,
    clock === undefined ? undefined : shareOf(clock, numbers[`${side}inc`], movestogo),
  ];
  const [timeMs] = times.filter((time) => time !== undefined).sort((a, b) => a - b);
  return { options: { timeMs, depth: depth && Math.min(depth, MAX_DEPTH), nodes, moves }, isInfinite: false };
}

function shareOf(clock: number, increment = 0, movesToGo = MOVES_AHEAD): number {
  const usable = clock - RESERVE_MS;
  return Math.max(1, Math.min(usable / Math.max(movesToGo, 1) + increment * 0.75, usable * 0.8));
}
