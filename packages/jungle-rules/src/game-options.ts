import type { Board } from "@jungle/model";
import { type FenFields, parseFen, START_FEN } from "./fen.js";
import { placementsOn } from "./model-board.js";
import { PLAYERS, type Player } from "./names.js";
import type { RulesInput } from "./rules.js";
import { quote, RulesError, requireOptions } from "./rules-error.js";
import { setUp } from "./set-up.js";

/** Where a game starts, and under which rules. */
export interface GameOptions {
  /** The starting position. By default, the classic one. */
  readonly fen?: string | undefined;
  /** In place of `fen`: a board with the classic terrain. The game keeps no link to it. */
  readonly board?: Board | undefined;
  /** Who moves first on `board`: player 1 by default. */
  readonly turn?: Player | undefined;
  /** `"standard"` by default. */
  readonly rules?: RulesInput | undefined;
}

export function startOf(options: GameOptions): FenFields {
  if (typeof options === "object" && options !== null && "startFen" in options) {
    const advice = "Copy a game with clone(), or read its JSON with Game.fromJSON.";
    throw new RulesError("invalid-argument", `A game or its JSON cannot start another. ${advice}`);
  }
  requireOptions(options, ["fen", "board", "turn", "rules"]);
  const { fen, board, turn, rules } = options;
  if (board === undefined) {
    if (turn === undefined) return parseFen(fen === undefined ? START_FEN : fen, rules);
    throw new RulesError("invalid-argument", "turn goes with board: a FEN names the side to move itself.");
  }
  if (fen !== undefined) throw new RulesError("invalid-argument", "Give fen or board, not both.");
  const position = setUp(placementsOn(board), sideOfPlayer(turn ?? "player1"), rules);
  return { position, captureClock: 0, moveNumber: 1 };
}

export function sideOfPlayer(player: Player): number {
  if (PLAYERS.includes(player)) return PLAYERS.indexOf(player);
  throw new RulesError("invalid-argument", `Expected player1 or player2, got ${quote(player)}.`);
}
