import type { Owner } from "@jungle/model";
import { NO_PIECE } from "./generator/pieces.js";
import type { Position } from "./generator/position.js";
import { DENS } from "./generator/squares.js";
import { PLAYERS } from "./names.js";
import { CAPTURE_CLOCK_LIMIT, REPETITION_LIMIT } from "./rules.js";
import { quote, RulesError } from "./rules-error.js";

/** What ended a game. `no-moves` is a win or a draw, as the rules say, and the last three may be either too. */
export type OutcomeReason =
  | "den"
  | "no-pieces"
  | "no-moves"
  | "repetition"
  | "capture-clock"
  | "resignation"
  | "agreement"
  | "timeout"
  | "abandonment"
  | "adjudication";

export type WinReason = Exclude<OutcomeReason, "repetition" | "capture-clock" | "agreement">;
export type DrawReason = Exclude<OutcomeReason, "den" | "no-pieces" | "resignation">;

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

const WINS: readonly OutcomeReason[] = ["den", "no-pieces", "resignation"];
const DRAWS: readonly OutcomeReason[] = ["repetition", "capture-clock", "agreement"];
const EITHER: readonly OutcomeReason[] = ["no-moves", "timeout", "abandonment", "adjudication"];

/** The reasons that `Game.end` takes. The board decides the others. */
export const DECLARED: readonly OutcomeReason[] = [
  "timeout",
  "abandonment",
  "adjudication",
  "resignation",
  "agreement",
];

/** Whether a game can end so. */
export function isOutcome(outcome: Outcome): boolean {
  const isDraw = outcome?.winner === "noOne";
  if (!isDraw && !PLAYERS.some((player) => player === outcome?.winner)) return false;
  return EITHER.includes(outcome.reason) || (isDraw ? DRAWS : WINS).includes(outcome.reason);
}

export function requireOutcome(outcome: Outcome): Outcome {
  if (isOutcome(outcome)) return outcome;
  const given = `the winner ${quote(outcome?.winner)} and the reason ${quote(outcome?.reason)}`;
  throw new RulesError("invalid-argument", `Expected a game's outcome, got ${given}.`);
}

export const isSameOutcome = (a: Outcome | undefined, b: Outcome | undefined): boolean =>
  a?.winner === b?.winner && a?.reason === b?.reason;
