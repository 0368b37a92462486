import { Game, type GameJson, requireGame } from "./game.js";
import { sideOfPlayer } from "./game-options.js";
import type { Move } from "./move.js";
import { PLAYERS, type Player } from "./names.js";
import type { Outcome } from "./outcome.js";
import type { MoveInput } from "./read-move.js";
import type { GameRecord } from "./record/game-record.js";
import { quote, RulesError, requireOptions } from "./rules-error.js";

/** A time control, in whole milliseconds. */
export interface ClockOptions {
  /** What each player starts with. */
  readonly initialMs: number;
  /** What a player gains after each move: 0 by default. */
  readonly incrementMs?: number | undefined;
}

/** A clock and its game, as plain data for `Clock.fromJSON`. */
export interface ClockJson {
  readonly game: GameJson;
  readonly initialMs: number;
  readonly incrementMs: number;
  /** What the mover had left after each move made on this clock, the increment included. */
  readonly times: readonly number[];
  /** What the player to move had spent on this move at `since`. */
  readonly spentMs: number;
  /** The last moment that the clock was told of, or `null` while it stands. */
  readonly since: number | null;
}

interface State {
  times: number[];
  spentMs: number;
  since: number | null;
  /** The length of the game's history when the clock last moved it. */
  plies: number;
}

/** A key that deep equality sees and JSON does not. */
const state = /* @__PURE__ */ Symbol("state");

/**
 * A clock with increments that plays the moves of its game, and ends it when a player's time is up. It sets no
 * timer: `now` is the caller's time in milliseconds, such as `Date.now()`. A time that goes back counts as none.
 * To allow for a player's lag, pass an earlier `now` with the move. A player who runs out of time loses, whatever
 * pieces are left; for another rule, watch `remainingMs` and call `game.end` yourself.
 */
export class Clock {
  /**
   * Play and undo through the clock, which throws `invalid-argument` once the game has moved without it. To resign,
   * agree or end, call `tick` and then the game's own method: the times stay as they were at that tick.
   */
  readonly game: Game;
  readonly initialMs: number;
  readonly incrementMs: number;
  /** @internal */
  declare private readonly [state]: State;

  /**
   * A clock that stands until `start`, or until a move is played.
   * @throws {@link RulesError} `invalid-argument`.
   */
  constructor(game: Game, options: ClockOptions) {
    requireGame(game);
    requireOptions(options, ["initialMs", "incrementMs"]);
    const { initialMs, incrementMs = 0 } = options;
    this.game = game;
    this.initialMs = requireMs(initialMs, "initialMs", 1);
    this.incrementMs = requireMs(incrementMs, "incrementMs", 0);
    this[state] = { times: [], spentMs: 0, since: null, plies: game.history.length };
  }

  /**
   * A clock and its game from what `toJSON` gave. If it was running, the time since then counts.
   * @throws {@link RulesError} `invalid-argument`, and what `Game.fromJSON` throws.
   */
  static fromJSON(json: ClockJson): Clock {
    requireOptions(json, ["game", "initialMs", "incrementMs", "times", "spentMs", "since"]);
    const { game, times, spentMs, since, ...options } = json;
    const clock = new Clock(Game.fromJSON(game), options);
    if (!Array.isArray(times) || times.length > game.history.length) {
      throw new RulesError(
        "invalid-argument",
        "times is a list with at most one time for each move of the game.",
      );
    }
    clock[state].times = times.map((time) => requireMs(time, "A time", 0));
    clock[state].spentMs = requireMs(spentMs, "spentMs", 0);
    clock[state].since = since === null ? null : requireNow(since);
    return clock;
  }

  /** Whether time is passing for the player to move. */
  get isRunning(): boolean {
    return this[state].since !== null && !this.game.outcome;
  }

  /** A player's time in whole milliseconds, never below 0. It changes nothing: `tick` is what ends a game. */
  remainingMs(player: Player, now: number): number {
    const isToMove = sideOfPlayer(player) === sideOfPlayer(this.game.turn);
    const spentMs = this.#spentAt(now);
    // The last move was the waiting player's, and the one before it the other's.
    const afterLastMove = this[state].times.at(isToMove ? -2 : -1) ?? this.initialMs;
    return isToMove ? Math.max(afterLastMove - spentMs, 0) : afterLastMove;
  }

  /** Brings the clock up to `now`, and ends the game if the player to move has no time left. Returns any outcome. */
  tick(now: number): Outcome | undefined {
    const { game } = this;
    const clock = this[state];
    clock.spentMs = this.#spentAt(now);
    if (clock.since !== null) clock.since = game.outcome ? null : Math.max(clock.since, requireNow(now));
    if (!game.outcome && this.remainingMs(game.turn, now) === 0) {
      game.end({ winner: PLAYERS[sideOfPlayer(game.turn) ^ 1], reason: "timeout" });
      clock.since = null;
    }
    return game.outcome;
  }

  /** Lets the time of the player to move run from `now`, unless it runs already. */
  start(now: number): void {
    if (!this.tick(now)) this[state].since ??= requireNow(now);
  }

  /** Stops the clock at `now`, until `start` or the next move. */
  pause(now: number): void {
    this.tick(now);
    this[state].since = null;
  }

  /**
   * Plays a move, adds the increment and starts the other player's time. Returns the move, or `undefined` if it
   * came too late, and the game is now lost on time.
   * @throws {@link RulesError} what `Game.play` throws. The time then runs on.
   */
  play(input: MoveInput, now: number): Move | undefined {
    const left = this.remainingMs(this.game.turn, now);
    if (left === 0 && !this.game.outcome) {
      this.tick(now);
      return undefined;
    }
    const move = this.game.play(input);
    const clock = this[state];
    clock.times.push(left + this.incrementMs);
    clock.plies++;
    clock.spentMs = 0;
    clock.since = Math.max(clock.since ?? -Infinity, requireNow(now));
    return move;
  }

  /**
   * Takes back the last move made on this clock, and gives both players the time that they had before its player
   * began to think. A clock that stood still stands. Returns the move, if any.
   */
  undo(now: number): Move | undefined {
    this.#spentAt(now);
    const clock = this[state];
    if (clock.times.pop() === undefined) return undefined;
    clock.plies--;
    clock.spentMs = 0;
    if (clock.since !== null) clock.since = Math.max(clock.since, requireNow(now));
    return this.game.undo();
  }

  /** The game with its clock times and a `TimeControl` tag, for `saveRecord`. */
  toRecord(): GameRecord {
    const { history } = this.game;
    const untimed = this.#requireInStep() - this[state].times.length;
    const timed = (move: Move, index: number) => ({
      move: `${move}`,
      after: index - 1,
      clockMs: this[state].times[index - untimed],
    });
    const increment = this.incrementMs > 0 ? `+${this.incrementMs / 1000}` : "";
    return Object.freeze({
      game: this.game.clone(),
      tags: Object.freeze({ TimeControl: `${this.initialMs / 1000}${increment}` }),
      annotations: Object.freeze(history.map(timed)),
    });
  }

  /** What `JSON.stringify` writes, and `Clock.fromJSON` reads. The game is part of it. */
  toJSON(): ClockJson {
    this.#requireInStep();
    const { game, initialMs, incrementMs } = this;
    const { times, spentMs, since } = this[state];
    return { game: game.toJSON(), initialMs, incrementMs, times: [...times], spentMs, since };
  }

  #spentAt(now: number): number {
    const moment = requireNow(now);
    this.#requireInStep();
    const { spentMs, since } = this[state];
    return since === null || this.game.outcome ? spentMs : spentMs + Math.max(moment - since, 0);
  }

  #requireInStep(): number {
    const { plies } = this[state];
    if (this.game.history.length === plies) return plies;
    const advice = "Play and undo with clock.play and clock.undo.";
    throw new RulesError(
      "invalid-argument",
      `The game has moved without its clock, which is at ply ${plies}. ${advice}`,
    );
  }
}

function requireMs(value: number, name: string, least: number): number {
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new RulesError(
    "invalid-argument",
    `${name} is a whole number of milliseconds from ${least}, not ${quote(value)}.`,
  );
}

/** Moments are rounded, and not the spans between them, so that many ticks add up exactly. */
function requireNow(now: number): number {
  if (Number.isFinite(now)) return Math.round(now);
  throw new RulesError(
    "invalid-argument",
    `now is a time in milliseconds, such as Date.now(), not ${quote(now)}.`,
  );
}
