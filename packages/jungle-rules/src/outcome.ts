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

/**
 * An outcome as an English sentence, such as `Player 1 wins by entering the den.`
 * @throws {@link RulesError} `invalid-argument` for an outcome that no game can have.
 */
export function describeOutcome(outcome: Outcome): string {
  const side = (PLAYERS as readonly Owner[]).indexOf(outcome?.winner);
  const sentences: Sentences = outcome?.winner === "noOne" ? DRAWS : side >= 0 ? winsOf(side) : {};
  const sentence = Object.hasOwn(sentences, outcome?.reason) && sentences[outcome.reason];
  if (sentence) return sentence;
  const given = `the winner ${quote(outcome?.winner)} and the reason ${quote(outcome?.reason)}`;
  throw new RulesError("invalid-argument", `Expected a game's outcome, got ${given}.`);
}

type Sentences = Partial<Record<OutcomeReason, string>>;

const DRAWS: Sentences = {
  "no-moves": "Draw: the player to move is stuck.",
  repetition: "Draw: the same position came up three times.",
  "capture-clock": `Draw: ${CAPTURE_CLOCK_LIMIT} plies went by without a capture.`,
  agreement: "Draw by agreement.",
};

function winsOf(side: number): Sentences {
  const [wins, loser] = [`Player ${side + 1} wins`, playerName(side ^ 1)];
  return {
    den: `${wins} by entering the den.`,
    "no-pieces": `${wins}: ${loser} has no piece left.`,
    "no-moves": `${wins}: ${loser} cannot move.`,
    resignation: `${wins}: ${loser} resigned.`,
  };
}
