import type { Owner } from "@jungle/model";
import { NO_PIECE } from "./generator/pieces.js";
import type { Position } from "./generator/position.js";
import { DENS } from "./generator/squares.js";
import { PLAYERS, playerName } from "./names.js";
import { CAPTURE_CLOCK_LIMIT, REPETITION_LIMIT } from "./rules.js";
import { quote, RulesError } from "./rules-error.js";

/** What ended a game. `no-moves` is a win or a draw, as the rules say. */
export type OutcomeReason =
  "den" | "no-pieces" | "no-moves" | "repetition" | "capture-clock" | "resignation" | "agreement";

/** How a game ended. Frozen. */
export interface Outcome {
  /** `noOne` for a draw. */
  readonly winner: Owner;
  readonly reason: OutcomeReason;
}

export const outcomeOf = (winner: Owner, reason: OutcomeReason): Outcome => Object.freeze({ winner, reason });

/** The outcome that the rules impose, if any. A win on the board comes before a draw by either count. */
export function judgeOutcome(
  position: Position,
  captureClock: number,
  occurrences: number,
): Outcome | undefined {
  const { rules, board, side } = position;
  const winner = position.winner();
  if (winner >= 0)
    return outcomeOf(PLAYERS[winner], board[DENS[winner ^ 1]] === NO_PIECE ? "no-pieces" : "den");
  if (position.moves().length === 0)
    return outcomeOf(rules.noMoveIsDraw ? "noOne" : PLAYERS[side ^ 1], "no-moves");
  if (rules.repetitionIsDraw && occurrences >= REPETITION_LIMIT) return outcomeOf("noOne", "repetition");
  if (rules.noCaptureIsDraw && captureClock >= CAPTURE_CLOCK_LIMIT)
    return outcomeOf("noOne", "capture-clock");
  return undefined;
}

/** An outcome as an English sentence, such as `Player 1 wins by entering the den.` */
export function describeOutcome(outcome: Outcome): string {
  const side = outcome?.winner === "player1" ? 0 : 1;
  const [wins, loser] = [`Player ${side + 1} wins`, playerName(side ^ 1)];
  switch (outcome?.reason) {
    case "den":
      return `${wins} by entering the den.`;
    case "no-pieces":
      return `${wins}: ${loser} has no piece left.`;
    case "no-moves":
      return outcome.winner === "noOne"
        ? "Draw: the player to move is stuck."
        : `${wins}: ${loser} cannot move.`;
    case "resignation":
      return `${wins}: ${loser} resigned.`;
    case "repetition":
      return "Draw: the same position came up three times.";
    case "capture-clock":
      return `Draw: ${CAPTURE_CLOCK_LIMIT} plies went by without a capture.`;
    case "agreement":
      return "Draw by agreement.";
    default:
      throw new RulesError("invalid-argument", `Expected a game's outcome, got ${quote(outcome)}.`);
  }
}
