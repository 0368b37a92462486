import { requireCount, requireOptions, show } from "./checks.js";
import { EngineError } from "./engine-error.js";

/**
 * One player's clock, as it stands when the search starts. A move takes a thirtieth of the time left, or one part in
 * `movesToGo`, plus three quarters of the increment.
 */
export interface SearchClock {
  /** The time left. With none, or less than none, the engine moves at once. */
  readonly remainingMs: number;
  /** What each move adds. By default 0. */
  readonly incrementMs?: number | undefined;
  /** The moves to make before more time is given. By default, the time left must last for the whole game. */
  readonly movesToGo?: number | undefined;
}

/** Without `movesToGo`, the clock is spent as if this many moves were left. */
const MOVES_AHEAD = 30;
/** Kept on the clock for the way to the referee and back. */
const RESERVE_MS = 20;

/** The milliseconds to spend on one move. */
export function shareOf(clock: SearchClock): number {
  requireOptions(clock, ["remainingMs", "incrementMs", "movesToGo"]);
  const { remainingMs, incrementMs = 0, movesToGo = MOVES_AHEAD } = clock;
  if (!Number.isFinite(remainingMs)) {
    throw new EngineError("invalid-argument", `remainingMs is a finite number, not ${show(remainingMs)}.`);
  }
  if (!(Number.isFinite(incrementMs) && incrementMs >= 0)) {
    throw new EngineError(
      "invalid-argument",
      `incrementMs is a finite number of at least 0, not ${show(incrementMs)}.`,
    );
  }
  requireCount(movesToGo, "movesToGo", Number.MAX_SAFE_INTEGER);
  const usable = remainingMs - RESERVE_MS;
  return Math.max(1, Math.min(usable / movesToGo + incrementMs * 0.75, usable * 0.8));
}
